PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE finishes (player TEXT NOT NULL, finish TEXT NOT NULL);
INSERT INTO "finishes" VALUES('ann','{"game": "Hearts", "won": true, "moons": 1, "hands": [["hearts", 0]], "low_is_best": true}');
CREATE TABLE moves (
    table_id TEXT REFERENCES tables ON DELETE CASCADE, version INTEGER,
    seat INTEGER NOT NULL, move TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('table',2,0,'{"type": "pass", "cards": ["7C", "8C", "6D"]}');
INSERT INTO "moves" VALUES('table',3,1,'{"type": "pass", "cards": ["3C", "5C", "6C"]}');
INSERT INTO "moves" VALUES('table',4,2,'{"type": "pass", "cards": ["2C", "QC", "KC"]}');
INSERT INTO "moves" VALUES('table',5,3,'{"type": "pass", "cards": ["4C", "9C", "TC"]}');
INSERT INTO "moves" VALUES('table',6,3,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('table',7,0,'{"type": "play", "card": "4C"}');
CREATE TABLE tables (
    id TEXT PRIMARY KEY, party TEXT NOT NULL, opened REAL NOT NULL,
    record TEXT, version INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "tables" VALUES('table','{"invite": "invitation", "people": [{"name": "Ann", "key": "ann"}], "upcoming": {"preset": "hearts", "options": {"target": 50}, "level": "easy"}, "playing": {"preset": "hearts", "options": {"target": 50}, "level": "easy"}, "seats": [{"name": "Ann", "key": "ann"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}, {"name": "Grace", "key": null}], "replaced": []}',1.79818808698276710509e+09,'{
  "format": "trickcore-match",
  "version": 1,
  "game": {
    "type": "Game",
    "name": "hearts",
    "contracts": [
      {
        "type": "Contract",
        "name": "hearts",
        "play": {
          "type": "Tricks",
          "rules": [
            {"type": "FollowSuit"},
            {"type": "FirstLead", "cards": "2C"},
            {
              "type": "NoLead",
              "cards": "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
              "until": "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
              "spared": ""
            }
          ],
          "opening": {"type": "HolderLeads", "card": "2C"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {
          "type": "Moon",
          "scoring": {
            "type": "Sum",
            "parts": [
              {
                "type": "PerCard",
                "cards": "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
                "points": 1
              },
              {"type": "PerCard", "cards": "QS", "points": 13}
            ]
          },
          "mode": "add"
        },
        "best": "low",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      }
    ],
    "schedule": {
      "type": "InTurn",
      "passes": [
        {"type": "Pass", "direction": "left", "size": 3},
        {"type": "Pass", "direction": "right", "size": 3},
        {"type": "Pass", "direction": "across", "size": 3},
        {"type": "Pass", "direction": "hold", "size": 3}
      ]
    },
    "ending": {"type": "AtTarget", "points": 50, "ties": "shared"},
    "doubling": null
  },
  "seed": "1",
  "dealer": 0,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
CREATE INDEX finishes_by_player ON finishes (player);
COMMIT;
