-- Written by the table of release 0.2.0. Each token is the player's name, padded with _ to 43.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE finishes (player TEXT NOT NULL, finish TEXT NOT NULL);
INSERT INTO "finishes" VALUES('b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6','{"game": "Hearts", "won": false, "moons": 0, "hands": [["hearts", 9]], "low_is_best": true}');
INSERT INTO "finishes" VALUES('b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6','{"game": "Hearts", "won": false, "moons": 0, "hands": [["hearts", 19]], "low_is_best": true}');
INSERT INTO "finishes" VALUES('b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6','{"game": "Euchre", "won": false, "moons": 0, "hands": [["euchre", 1], ["euchre", 0], ["euchre", 0]], "low_is_best": false}');
INSERT INTO "finishes" VALUES('55f516174d75cdc74602d0d513319404428ef0ae051cde054aeb13c1fb671305','{"game": "Euchre", "won": true, "moons": 0, "hands": [["euchre", 0], ["euchre", 1], ["euchre", 2]], "low_is_best": false}');
INSERT INTO "finishes" VALUES('b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6','{"game": "Oh Hell", "won": false, "moons": 0, "hands": [["oh_hell", 10], ["oh_hell", 11], ["oh_hell", 1]], "low_is_best": false}');
CREATE TABLE moves (
    table_id TEXT REFERENCES tables ON DELETE CASCADE, version INTEGER,
    seat INTEGER NOT NULL, move TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',2,1,'{"type": "pass", "cards": ["JH", "KS", "AS"]}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',3,2,'{"type": "pass", "cards": ["AC", "9H", "TH"]}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',4,3,'{"type": "pass", "cards": ["JD", "KH", "QS"]}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',5,0,'{"type": "pass", "cards": ["6C", "8C", "JC"]}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',6,1,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',7,2,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',8,3,'{"type": "play", "card": "4C"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',9,0,'{"type": "play", "card": "2D"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',10,2,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',11,3,'{"type": "play", "card": "TS"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',12,0,'{"type": "play", "card": "6S"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',13,1,'{"type": "play", "card": "2S"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',14,2,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',15,3,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',16,0,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',17,1,'{"type": "play", "card": "8C"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',18,2,'{"type": "play", "card": "QD"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',19,3,'{"type": "play", "card": "5D"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',20,0,'{"type": "play", "card": "6D"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',21,1,'{"type": "play", "card": "AD"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',22,1,'{"type": "play", "card": "4D"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',23,2,'{"type": "play", "card": "3D"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',24,3,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',25,0,'{"type": "play", "card": "8D"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',26,0,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',27,1,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',28,2,'{"type": "play", "card": "7D"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',29,3,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',30,0,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',31,1,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',32,2,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',33,3,'{"type": "play", "card": "9H"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',34,0,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',35,1,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',36,2,'{"type": "play", "card": "JH"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',37,3,'{"type": "play", "card": "8H"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',38,0,'{"type": "play", "card": "2H"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',39,1,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',40,2,'{"type": "play", "card": "7H"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',41,3,'{"type": "play", "card": "5H"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',42,2,'{"type": "play", "card": "3S"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',43,3,'{"type": "play", "card": "5S"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',44,0,'{"type": "play", "card": "4H"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',45,1,'{"type": "play", "card": "7C"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',46,3,'{"type": "play", "card": "3H"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',47,0,'{"type": "play", "card": "QH"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',48,1,'{"type": "play", "card": "6C"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',49,2,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',50,0,'{"type": "play", "card": "KH"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',51,1,'{"type": "play", "card": "5C"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',52,2,'{"type": "play", "card": "8S"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',53,3,'{"type": "play", "card": "6H"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',54,0,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',55,1,'{"type": "play", "card": "3C"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',56,2,'{"type": "play", "card": "4S"}');
INSERT INTO "moves" VALUES('-Z-oKqbyb1tYEPUR',57,3,'{"type": "play", "card": "7S"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',2,2,'{"type": "declare", "contract": "king", "trump": null, "base": null}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',3,2,'{"type": "pick", "cards": []}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',4,3,'{"type": "pick", "cards": []}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',5,0,'{"type": "pick", "cards": ["KH"]}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',6,1,'{"type": "pick", "cards": []}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',7,2,'{"type": "play", "card": "3D"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',8,3,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',9,0,'{"type": "play", "card": "2D"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',10,1,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',11,1,'{"type": "play", "card": "5C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',12,2,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',13,3,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',14,0,'{"type": "play", "card": "4C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',15,3,'{"type": "play", "card": "4D"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',16,0,'{"type": "play", "card": "AD"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',17,1,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',18,2,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',19,0,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',20,1,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',21,2,'{"type": "play", "card": "3C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',22,3,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',23,1,'{"type": "play", "card": "5S"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',24,2,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',25,3,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',26,0,'{"type": "play", "card": "2S"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',27,3,'{"type": "play", "card": "4S"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',28,0,'{"type": "play", "card": "8S"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',29,1,'{"type": "play", "card": "7S"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',30,2,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',31,2,'{"type": "play", "card": "6D"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',32,3,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',33,0,'{"type": "play", "card": "2H"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',34,1,'{"type": "play", "card": "8D"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',35,1,'{"type": "play", "card": "5D"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',36,2,'{"type": "play", "card": "QD"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',37,3,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',38,0,'{"type": "play", "card": "8H"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',39,2,'{"type": "play", "card": "7D"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',40,3,'{"type": "play", "card": "6C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',41,0,'{"type": "play", "card": "QH"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',42,1,'{"type": "play", "card": "6S"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',43,2,'{"type": "play", "card": "JH"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',44,3,'{"type": "play", "card": "9H"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',45,0,'{"type": "play", "card": "KH"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',46,1,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',47,0,'{"type": "play", "card": "TS"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',48,1,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',49,2,'{"type": "play", "card": "7H"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',50,3,'{"type": "play", "card": "3S"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',51,0,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',52,1,'{"type": "play", "card": "7C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',53,2,'{"type": "play", "card": "6H"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',54,3,'{"type": "play", "card": "8C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',55,0,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',56,1,'{"type": "play", "card": "4H"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',57,2,'{"type": "play", "card": "3H"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',58,3,'{"type": "play", "card": "5H"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',59,2,'{"type": "declare", "contract": "diamonds", "trump": null, "base": null}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',60,2,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',61,3,'{"type": "play", "card": "8C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',62,0,'{"type": "play", "card": "3C"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',63,1,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',64,1,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',65,2,'{"type": "play", "card": "KH"}');
INSERT INTO "moves" VALUES('0eWDJEBrlKA2-dtE',66,3,'{"type": "play", "card": "9H"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',2,2,'{"type": "pass", "cards": ["QC", "AH", "QS"]}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',3,3,'{"type": "pass", "cards": ["JD", "TH", "AS"]}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',4,0,'{"type": "pass", "cards": ["3C", "9C", "4D"]}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',5,1,'{"type": "pass", "cards": ["5C", "KC", "AC"]}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',6,3,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',7,0,'{"type": "play", "card": "6D"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',8,1,'{"type": "play", "card": "3C"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',9,2,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',10,2,'{"type": "play", "card": "TS"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',11,3,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',12,0,'{"type": "play", "card": "4S"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',13,1,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',14,1,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',15,2,'{"type": "play", "card": "8S"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',16,3,'{"type": "play", "card": "6S"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',17,0,'{"type": "play", "card": "7S"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',18,1,'{"type": "play", "card": "3D"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',19,2,'{"type": "play", "card": "5D"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',20,3,'{"type": "play", "card": "2D"}');
INSERT INTO "moves" VALUES('5sEGE_jmAt2dMixS',21,0,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',2,0,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',3,1,'{"type": "play", "card": "5C"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',4,2,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',5,3,'{"type": "play", "card": "8C"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',6,2,'{"type": "play", "card": "8S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',7,3,'{"type": "play", "card": "7S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',8,0,'{"type": "play", "card": "3S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',9,1,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',10,1,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',11,2,'{"type": "play", "card": "3D"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',12,3,'{"type": "play", "card": "6D"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',13,0,'{"type": "play", "card": "5D"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',14,1,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',15,2,'{"type": "play", "card": "7C"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',16,3,'{"type": "play", "card": "4C"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',17,0,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',18,0,'{"type": "play", "card": "8D"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',19,1,'{"type": "play", "card": "7D"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',20,2,'{"type": "play", "card": "2D"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',21,3,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',22,3,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',23,0,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',24,1,'{"type": "play", "card": "4D"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',25,2,'{"type": "play", "card": "QD"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',26,2,'{"type": "play", "card": "2S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',27,3,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',28,0,'{"type": "play", "card": "6S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',29,1,'{"type": "play", "card": "5S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',30,0,'{"type": "play", "card": "9H"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',31,1,'{"type": "play", "card": "8H"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',32,2,'{"type": "play", "card": "7H"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',33,3,'{"type": "play", "card": "5H"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',34,0,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',35,1,'{"type": "play", "card": "4S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',36,2,'{"type": "play", "card": "AD"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',37,3,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',38,0,'{"type": "play", "card": "TS"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',39,1,'{"type": "play", "card": "3H"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',40,2,'{"type": "play", "card": "QH"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',41,3,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',42,0,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',43,1,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',44,2,'{"type": "play", "card": "2H"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',45,3,'{"type": "play", "card": "KH"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',46,0,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',47,1,'{"type": "play", "card": "6C"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',48,2,'{"type": "play", "card": "JH"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',49,3,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',50,0,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',51,1,'{"type": "play", "card": "6H"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',52,2,'{"type": "play", "card": "4H"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',53,3,'{"type": "play", "card": "3C"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',54,2,'{"type": "play", "card": "TS"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',55,3,'{"type": "play", "card": "8S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',56,0,'{"type": "play", "card": "2S"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',57,1,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',58,1,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',59,2,'{"type": "play", "card": "QD"}');
INSERT INTO "moves" VALUES('CAnHzEWU2kwzx6Hj',60,3,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',2,1,'{"type": "pass", "cards": ["AC", "AD", "JH"]}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',3,2,'{"type": "pass", "cards": ["QH", "QS", "AS"]}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',4,0,'{"type": "pass", "cards": ["8C", "6D", "9D"]}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',5,1,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',6,2,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',7,0,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',8,2,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',9,0,'{"type": "play", "card": "QD"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',10,1,'{"type": "play", "card": "8C"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',11,2,'{"type": "play", "card": "AD"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',12,0,'{"type": "play", "card": "2H"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',13,1,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',14,2,'{"type": "play", "card": "TS"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',15,0,'{"type": "play", "card": "2S"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',16,1,'{"type": "play", "card": "3S"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',17,2,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',18,0,'{"type": "play", "card": "6S"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',19,1,'{"type": "play", "card": "5S"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',20,2,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',21,0,'{"type": "play", "card": "3H"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',22,1,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',23,2,'{"type": "play", "card": "5D"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',24,0,'{"type": "play", "card": "4H"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',25,1,'{"type": "play", "card": "4D"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',26,2,'{"type": "play", "card": "3D"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',27,0,'{"type": "play", "card": "5H"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',28,1,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',29,1,'{"type": "play", "card": "7H"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',30,2,'{"type": "play", "card": "8H"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',31,0,'{"type": "play", "card": "6H"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',32,2,'{"type": "play", "card": "9H"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',33,0,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',34,1,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',35,0,'{"type": "play", "card": "QH"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',36,1,'{"type": "play", "card": "7D"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',37,2,'{"type": "play", "card": "JH"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',38,0,'{"type": "play", "card": "KH"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',39,1,'{"type": "play", "card": "8D"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',40,2,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',41,0,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',42,1,'{"type": "play", "card": "6D"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',43,2,'{"type": "play", "card": "7S"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',44,0,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',45,1,'{"type": "play", "card": "4S"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',46,2,'{"type": "play", "card": "8S"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',47,0,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',48,1,'{"type": "play", "card": "5C"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',49,2,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',50,0,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',51,1,'{"type": "play", "card": "4C"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',52,2,'{"type": "play", "card": "7C"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',53,0,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',54,1,'{"type": "play", "card": "3C"}');
INSERT INTO "moves" VALUES('GcvzB6qpSmEFmXFn',55,2,'{"type": "play", "card": "6C"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',72,0,'{"type": "play", "card": "2D"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',73,1,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',74,2,'{"type": "play", "card": "3D"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',75,3,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',76,3,'{"type": "play", "card": "7S"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',77,0,'{"type": "play", "card": "3S"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',78,1,'{"type": "play", "card": "6S"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',79,2,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',80,2,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('YEsBrhLWCuG6d11D',81,3,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',2,2,'{"type": "pass", "cards": ["TD", "8H", "AH"]}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',3,3,'{"type": "pass", "cards": ["KD", "TH", "QS"]}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',4,0,'{"type": "pass", "cards": ["6C", "9D", "AD"]}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',5,1,'{"type": "pass", "cards": ["TC", "JC", "AC"]}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',6,2,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',7,3,'{"type": "play", "card": "4C"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',8,0,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',9,1,'{"type": "play", "card": "6C"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',10,1,'{"type": "play", "card": "3D"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',11,2,'{"type": "play", "card": "7D"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',12,3,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',13,0,'{"type": "play", "card": "4H"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',14,3,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',15,0,'{"type": "play", "card": "5H"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',16,1,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',17,2,'{"type": "play", "card": "3C"}');
INSERT INTO "moves" VALUES('ZMVlrskIIw05I4OI',18,3,'{"type": "play", "card": "8S"}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',2,3,'{"type": "declare", "contract": "dominoes", "trump": null, "base": "8"}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',3,0,'{"type": "double", "seats": []}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',4,1,'{"type": "double", "seats": []}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',5,2,'{"type": "double", "seats": [3]}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',6,3,'{"type": "double", "seats": [2]}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',7,3,'{"type": "play", "card": "8D"}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',8,2,'{"type": "play", "card": "7D"}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',9,3,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',10,0,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',11,1,'{"type": "play", "card": "6D"}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',12,2,'{"type": "play", "card": "8C"}');
INSERT INTO "moves" VALUES('ZoB3kGx3gVGMPH9m',13,3,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',2,3,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',3,4,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',4,5,'{"type": "call", "name": "bid", "value": 1}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',5,6,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',6,0,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',7,1,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',8,2,'{"type": "call", "name": "bid", "value": 1}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',9,3,'{"type": "play", "card": "7D"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',10,4,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',11,5,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',12,6,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',13,0,'{"type": "play", "card": "8D"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',14,1,'{"type": "play", "card": "4D"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',15,2,'{"type": "play", "card": "QH"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',16,5,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',17,6,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',18,0,'{"type": "play", "card": "5C"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',19,1,'{"type": "play", "card": "4H"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',20,2,'{"type": "play", "card": "6S"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',21,3,'{"type": "play", "card": "9H"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',22,4,'{"type": "play", "card": "3H"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',23,0,'{"type": "play", "card": "8S"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',24,1,'{"type": "play", "card": "5S"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',25,2,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',26,3,'{"type": "play", "card": "8H"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',27,4,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',28,5,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',29,6,'{"type": "play", "card": "7S"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',30,4,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',31,5,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',32,6,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',33,0,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',34,1,'{"type": "call", "name": "bid", "value": 2}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',35,2,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',36,3,'{"type": "call", "name": "bid", "value": 1}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',37,4,'{"type": "play", "card": "6D"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',38,5,'{"type": "play", "card": "3D"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',39,6,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',40,0,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',41,1,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',42,2,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',43,3,'{"type": "play", "card": "AD"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',44,1,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',45,2,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',46,3,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',47,4,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',48,5,'{"type": "play", "card": "5S"}');
INSERT INTO "moves" VALUES('jYWvhoSTKcJ6fFnx',49,6,'{"type": "play", "card": "8C"}');
INSERT INTO "moves" VALUES('ktvOYM0eFyxnwWtj',35,1,'{"type": "call", "name": "bid", "value": 2}');
INSERT INTO "moves" VALUES('ktvOYM0eFyxnwWtj',36,2,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('ktvOYM0eFyxnwWtj',37,3,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('ktvOYM0eFyxnwWtj',38,0,'{"type": "call", "name": "bid", "value": 1}');
INSERT INTO "moves" VALUES('ktvOYM0eFyxnwWtj',39,1,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('ktvOYM0eFyxnwWtj',40,2,'{"type": "play", "card": "4S"}');
INSERT INTO "moves" VALUES('ktvOYM0eFyxnwWtj',41,3,'{"type": "play", "card": "5S"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',2,3,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',3,0,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',4,1,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',5,2,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',6,3,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',7,0,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',8,1,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',9,2,'{"type": "call", "name": "trump", "value": {"suit": "D"}}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',10,2,'{"type": "call", "name": "partner", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',11,3,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',12,0,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',13,1,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',14,2,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',15,2,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',16,3,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',17,0,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',18,1,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',19,3,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',20,0,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',21,1,'{"type": "play", "card": "AD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',22,2,'{"type": "play", "card": "QD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',23,1,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',24,2,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',25,3,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',26,0,'{"type": "play", "card": "TS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',27,2,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',28,3,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',29,0,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',30,1,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',31,0,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',32,1,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',33,2,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',34,3,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',35,0,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',36,1,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',37,2,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',38,3,'{"type": "call", "name": "trump", "value": {"suit": "C"}}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',39,3,'{"type": "call", "name": "alone", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',40,0,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',41,2,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',42,3,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',43,3,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',44,0,'{"type": "play", "card": "9H"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',45,2,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',46,3,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',47,0,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',48,2,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',49,2,'{"type": "play", "card": "KH"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',50,3,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',51,0,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',52,3,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',53,0,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',54,2,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',55,1,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',56,2,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',57,3,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',58,0,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',59,1,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',60,2,'{"type": "call", "name": "trump", "value": {"suit": "D"}}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',61,2,'{"type": "call", "name": "partner", "value": null}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',62,1,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',63,2,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',64,3,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',65,0,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',66,1,'{"type": "play", "card": "AD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',67,2,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',68,3,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',69,0,'{"type": "play", "card": "JH"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',70,2,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',71,3,'{"type": "play", "card": "QD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',72,0,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',73,1,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',74,3,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',75,0,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',76,1,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',77,2,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',78,1,'{"type": "play", "card": "QH"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',79,2,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',80,3,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('mUDUNU4I59lw2ojJ',81,0,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',2,0,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',3,1,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',4,2,'{"type": "call", "name": "bid", "value": 3}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',5,3,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',6,0,'{"type": "play", "card": "6C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',7,1,'{"type": "play", "card": "3C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',8,2,'{"type": "play", "card": "7C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',9,3,'{"type": "play", "card": "5C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',10,2,'{"type": "play", "card": "AD"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',11,3,'{"type": "play", "card": "6D"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',12,0,'{"type": "play", "card": "3D"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',13,1,'{"type": "play", "card": "8D"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',14,2,'{"type": "play", "card": "4D"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',15,3,'{"type": "play", "card": "5D"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',16,0,'{"type": "play", "card": "7D"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',17,1,'{"type": "play", "card": "9D"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',18,1,'{"type": "play", "card": "4C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',19,2,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',20,3,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',21,0,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',22,2,'{"type": "play", "card": "KH"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',23,3,'{"type": "play", "card": "6H"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',24,0,'{"type": "play", "card": "5H"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',25,1,'{"type": "play", "card": "3H"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',26,2,'{"type": "play", "card": "QH"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',27,3,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',28,0,'{"type": "play", "card": "8H"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',29,1,'{"type": "play", "card": "4H"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',30,2,'{"type": "play", "card": "JH"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',31,3,'{"type": "play", "card": "9H"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',32,0,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',33,1,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',34,1,'{"type": "play", "card": "8C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',35,2,'{"type": "play", "card": "JS"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',36,3,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',37,0,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',38,2,'{"type": "play", "card": "2D"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',39,3,'{"type": "play", "card": "4S"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',40,0,'{"type": "play", "card": "3S"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',41,1,'{"type": "play", "card": "QD"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',42,3,'{"type": "play", "card": "2C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',43,0,'{"type": "play", "card": "TS"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',44,1,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',45,2,'{"type": "play", "card": "7S"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',46,0,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',47,1,'{"type": "play", "card": "8S"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',48,2,'{"type": "play", "card": "2S"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',49,3,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',50,0,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',51,1,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',52,2,'{"type": "play", "card": "6S"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',53,3,'{"type": "play", "card": "5S"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',54,0,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',55,1,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',56,2,'{"type": "play", "card": "2H"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',57,3,'{"type": "play", "card": "7H"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',58,1,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',59,2,'{"type": "call", "name": "bid", "value": 1}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',60,3,'{"type": "call", "name": "bid", "value": 2}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',61,0,'{"type": "call", "name": "bid", "value": 0}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',62,1,'{"type": "play", "card": "4C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',63,2,'{"type": "play", "card": "6C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',64,3,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',65,0,'{"type": "play", "card": "3C"}');
INSERT INTO "moves" VALUES('sTvfRcGWXcpj-Heg',66,3,'{"type": "play", "card": "7H"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',2,3,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',3,0,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',4,1,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',5,2,'{"type": "call", "name": "trump", "value": {"suit": "S"}}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',6,2,'{"type": "pick", "cards": ["9D"]}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',7,2,'{"type": "call", "name": "partner", "value": null}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',8,3,'{"type": "play", "card": "AC"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',9,0,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',10,1,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',11,2,'{"type": "play", "card": "AH"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',12,3,'{"type": "play", "card": "KH"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',13,0,'{"type": "play", "card": "9H"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',14,1,'{"type": "play", "card": "TH"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',15,2,'{"type": "play", "card": "TS"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',16,2,'{"type": "play", "card": "TD"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',17,3,'{"type": "play", "card": "KD"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',18,0,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',19,1,'{"type": "play", "card": "JD"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',20,3,'{"type": "play", "card": "JH"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',21,0,'{"type": "play", "card": "9S"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',22,1,'{"type": "play", "card": "JC"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',23,2,'{"type": "play", "card": "KS"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',24,1,'{"type": "play", "card": "QD"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',25,2,'{"type": "play", "card": "AS"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',26,3,'{"type": "play", "card": "QC"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',27,0,'{"type": "play", "card": "QS"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',28,0,'{"type": "call", "name": "pass", "value": null}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',29,1,'{"type": "call", "name": "trump", "value": {"suit": "D"}}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',30,3,'{"type": "pick", "cards": ["9S"]}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',31,1,'{"type": "call", "name": "partner", "value": null}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',32,0,'{"type": "play", "card": "KC"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',33,1,'{"type": "play", "card": "9C"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',34,2,'{"type": "play", "card": "TC"}');
INSERT INTO "moves" VALUES('wDr8eer45ZSwv_fe',35,3,'{"type": "play", "card": "JC"}');
CREATE TABLE tables (
    id TEXT PRIMARY KEY, party TEXT NOT NULL, opened REAL NOT NULL,
    record TEXT, version INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "tables" VALUES('YEsBrhLWCuG6d11D','{"invite": "MFxHxvomaR9iuRSJL36CWw", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "hearts", "options": {}, "level": "easy"}, "playing": {"preset": "hearts", "options": {}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}, {"name": "Grace", "key": null}], "replaced": [], "unseated": []}',1.79854186145669317246e+09,'{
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
    "ending": {"type": "AtTarget", "points": 100, "ties": "shared"},
    "doubling": null
  },
  "seed": "44900281224923056050745743454327118572",
  "dealer": 3,
  "deals": [],
  "moves": [
    [
      [0, {"type": "pass", "cards": ["5C", "2D", "6D"]}],
      [1, {"type": "pass", "cards": ["QC", "KC", "AH"]}],
      [2, {"type": "pass", "cards": ["9D", "JH", "KS"]}],
      [3, {"type": "pass", "cards": ["AC", "QS", "AS"]}],
      [3, "2C"], [0, "AC"], [1, "5C"], [2, "KC"],
      [0, "7D"], [1, "6D"], [2, "5D"], [3, "JD"],
      [3, "TS"], [0, "7S"], [1, "JS"], [2, "8S"],
      [1, "3S"], [2, "2S"], [3, "5S"], [0, "9S"],
      [0, "TD"], [1, "8D"], [2, "AH"], [3, "9D"],
      [0, "QD"], [1, "4D"], [2, "QC"], [3, "KS"],
      [0, "AD"], [1, "KD"], [2, "TC"], [3, "JH"],
      [0, "8H"], [1, "6H"], [2, "5H"], [3, "3H"],
      [0, "9H"], [1, "7H"], [2, "2H"], [3, "4H"],
      [0, "QH"], [1, "TH"], [2, "6S"], [3, "JC"],
      [0, "KH"], [1, "4S"], [2, "8C"], [3, "9C"],
      [0, "QS"], [1, "3D"], [2, "7C"], [3, "4C"],
      [0, "AS"], [1, "2D"], [2, "6C"], [3, "3C"]
    ],
    [
      [1, {"type": "pass", "cards": ["QD", "JH", "JS"]}],
      [2, {"type": "pass", "cards": ["QH", "KH", "KS"]}],
      [3, {"type": "pass", "cards": ["KC", "AD", "AS"]}],
      [0, {"type": "pass", "cards": ["2C", "9C", "JC"]}],
      [3, "2C"], [0, "AC"], [1, "8C"], [2, "KC"]
    ]
  ]
}
',71);
INSERT INTO "tables" VALUES('sTvfRcGWXcpj-Heg','{"invite": "3nCIxjvSs5_yPqoHYNeNSA", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Bob", "key": "55f516174d75cdc74602d0d513319404428ef0ae051cde054aeb13c1fb671305"}], "upcoming": {"preset": "spades", "options": {}, "level": "easy"}, "playing": {"preset": "spades", "options": {}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Bob", "key": "55f516174d75cdc74602d0d513319404428ef0ae051cde054aeb13c1fb671305"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}], "replaced": [], "unseated": []}',1.79854186221545052533e+09,'{
  "format": "trickcore-match",
  "version": 2,
  "game": {
    "type": "Game",
    "name": "spades",
    "contracts": [
      {
        "type": "Contract",
        "name": "spades",
        "play": {
          "type": "Tricks",
          "rules": [
            {"type": "FollowSuit"},
            {
              "type": "NoLead",
              "cards": "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
              "until": "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
              "spared": ""
            }
          ],
          "opening": {"type": "DealersLeftLeads"},
          "trump": "S",
          "stop_after": ""
        },
        "scoring": {
          "type": "TeamBids",
          "per_trick": 10,
          "nil": 100,
          "nil_tricks": "bags",
          "bag_limit": 10
        },
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3},
        "teams": {"type": "Opposite"},
        "steps": [{"type": "Bidding", "hook": false, "team_limit": true, "nil": true}]
      }
    ],
    "schedule": {"type": "InTurn", "passes": []},
    "ending": {"type": "AtTarget", "points": 500, "ties": "play_on", "floor": -200},
    "doubling": null
  },
  "seed": "167339221979698090639128490191078052582",
  "dealer": 3,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('jYWvhoSTKcJ6fFnx','{"invite": "q5RQLQqcnENVAOyyI528Yg", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "oh_hell", "options": {"players": 7, "most_cards": 3}, "level": "easy"}, "playing": {"preset": "oh_hell", "options": {"players": 7, "most_cards": 3}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}, {"name": "Grace", "key": null}, {"name": "Kurt", "key": null}, {"name": "Emmy", "key": null}, {"name": "Alan", "key": null}], "replaced": [], "unseated": []}',1.79854186824518537521e+09,'{
  "format": "trickcore-match",
  "version": 2,
  "game": {
    "type": "Game",
    "name": "oh_hell",
    "contracts": [
      {
        "type": "Contract",
        "name": "oh_hell",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealersLeftLeads"},
          "trump": "by_step",
          "stop_after": ""
        },
        "scoring": {
          "type": "Sum",
          "parts": [
            {"type": "PerTrick", "points": 1},
            {"type": "ExactBid", "points": 10, "per_trick": 0, "per_miss": 0}
          ]
        },
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 7,
        "passing": {"type": "Pass", "direction": "hold", "size": 3},
        "dealing": {"type": "Each", "cards": 3, "turn_up": true},
        "steps": [
          {"type": "TurnedSuitIsTrump"},
          {"type": "Bidding", "hook": true, "team_limit": false, "nil": false}
        ]
      }
    ],
    "schedule": {
      "type": "InTurn",
      "passes": [],
      "dealings": [
        {"type": "Each", "cards": 3, "turn_up": true},
        {"type": "Each", "cards": 2, "turn_up": true},
        {"type": "Each", "cards": 1, "turn_up": true},
        {"type": "Each", "cards": 2, "turn_up": true},
        {"type": "Each", "cards": 3, "turn_up": true}
      ]
    },
    "ending": {"type": "AfterHands", "count": 5},
    "doubling": null
  },
  "seed": "234424608135156907409098327542855021724",
  "dealer": 2,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('wDr8eer45ZSwv_fe','{"invite": "RUygugS9FM8zR5o2d7kW3g", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "euchre", "options": {}, "level": "easy"}, "playing": {"preset": "euchre", "options": {}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}, {"name": "Grace", "key": null}], "replaced": [], "unseated": []}',1798541869.52389,'{
  "format": "trickcore-match",
  "version": 2,
  "game": {
    "type": "Game",
    "name": "euchre",
    "contracts": [
      {
        "type": "Contract",
        "name": "euchre",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealersLeftLeads"},
          "trump": "by_step",
          "stop_after": "",
          "order": {"type": "Bowers"}
        },
        "scoring": {"type": "Makers", "made": 1, "march": 2, "alone": 4, "euchred": 2},
        "best": "high",
        "pack": "9C TC JC QC KC AC 9D TD JD QD KD AD 9H TH JH QH KH AH 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3},
        "dealing": {"type": "Each", "cards": 5, "turn_up": true},
        "teams": {"type": "Opposite"},
        "steps": [
          {"type": "OrderUp"},
          {"type": "DealerPicksUp"},
          {"type": "NameTrump", "stick_the_dealer": false},
          {"type": "GoAlone"}
        ]
      }
    ],
    "schedule": {"type": "InTurn", "passes": []},
    "ending": {"type": "AtTarget", "points": 10, "ties": "shared"},
    "doubling": null
  },
  "seed": "27213428456878568980520514104889242465",
  "dealer": 2,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('ZoB3kGx3gVGMPH9m','{"invite": "MvA7kKjBmniZkGlL0oijwA", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "classic_barbu", "options": {}, "level": "easy"}, "playing": {"preset": "classic_barbu", "options": {}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}, {"name": "Grace", "key": null}], "replaced": [], "unseated": []}',1.79854187081503057478e+09,'{
  "format": "trickcore-match",
  "version": 1,
  "game": {
    "type": "Game",
    "name": "classic_barbu",
    "contracts": [
      {
        "type": "Contract",
        "name": "no_tricks",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealerLeads"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {"type": "PerTrick", "points": -2},
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      },
      {
        "type": "Contract",
        "name": "no_hearts",
        "play": {
          "type": "Tricks",
          "rules": [
            {"type": "FollowSuit"},
            {
              "type": "NoLead",
              "cards": "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
              "until": "",
              "spared": ""
            }
          ],
          "opening": {"type": "DealerLeads"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {
          "type": "Sum",
          "parts": [
            {"type": "PerCard", "cards": "AH", "points": -6},
            {
              "type": "PerCard",
              "cards": "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH",
              "points": -2
            }
          ]
        },
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      },
      {
        "type": "Contract",
        "name": "no_queens",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealerLeads"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {"type": "PerCard", "cards": "QC QD QH QS", "points": -6},
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      },
      {
        "type": "Contract",
        "name": "no_king",
        "play": {
          "type": "Tricks",
          "rules": [
            {"type": "FollowSuit"},
            {
              "type": "NoLead",
              "cards": "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
              "until": "",
              "spared": ""
            }
          ],
          "opening": {"type": "DealerLeads"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {"type": "PerCard", "cards": "KH", "points": -20},
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      },
      {
        "type": "Contract",
        "name": "no_last_two",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealerLeads"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {
          "type": "Sum",
          "parts": [
            {"type": "ForTrick", "number": 12, "points": -10},
            {"type": "ForTrick", "number": 13, "points": -20}
          ]
        },
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      },
      {
        "type": "Contract",
        "name": "trumps",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}, {"type": "MustOvertrump"}],
          "opening": {"type": "DealerLeads"},
          "trump": "declared",
          "stop_after": ""
        },
        "scoring": {"type": "PerTrick", "points": 5},
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      },
      {
        "type": "Contract",
        "name": "dominoes",
        "play": {"type": "Dominoes", "ace": "high", "base": "declared"},
        "scoring": {"type": "GoingOut", "points": [45, 20, 5, -5]},
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      }
    ],
    "schedule": {"type": "DealersChoice", "rotating": false},
    "ending": {"type": "AfterRounds", "count": 1},
    "doubling": {"type": "Doubling", "duty": 2, "declarer_only": ["trumps", "dominoes"]}
  },
  "seed": "263595163236280500910031216843580424050",
  "dealer": 3,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('0eWDJEBrlKA2-dtE','{"invite": "Ev50HSEI6FP3Zf-XxaL0RQ", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "file:trex.py", "options": {}, "level": "easy"}, "playing": {"preset": "file:trex.py", "options": {}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}, {"name": "Grace", "key": null}], "replaced": [], "unseated": []}',1.79854187138140654564e+09,'{
  "format": "trickcore-match",
  "version": 2,
  "game": {
    "type": "Game",
    "name": "trex",
    "contracts": [
      {
        "type": "Contract",
        "name": "king",
        "play": {
          "type": "Tricks",
          "rules": [
            {"type": "FollowSuit"},
            {
              "type": "NoLead",
              "cards": "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
              "until": "",
              "spared": ""
            }
          ],
          "opening": {"type": "DealerLeads"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {
          "type": "Sum",
          "parts": [
            {"type": "PerCard", "cards": "KH", "points": -75},
            {"type": "custom", "class": "ShownCards", "fields": {"points": -75}}
          ]
        },
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3},
        "steps": [{"type": "custom", "class": "Showing", "fields": {"cards": "KH"}}]
      },
      {
        "type": "Contract",
        "name": "queens",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealerLeads"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {
          "type": "Sum",
          "parts": [
            {"type": "PerCard", "cards": "QC QD QH QS", "points": -25},
            {"type": "custom", "class": "ShownCards", "fields": {"points": -25}}
          ]
        },
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3},
        "steps": [
          {
            "type": "custom",
            "class": "Showing",
            "fields": {"cards": "QC QD QH QS"}
          }
        ]
      },
      {
        "type": "Contract",
        "name": "diamonds",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealerLeads"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {
          "type": "PerCard",
          "cards": "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD",
          "points": -10
        },
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      },
      {
        "type": "Contract",
        "name": "tricks",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealerLeads"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {"type": "PerTrick", "points": -15},
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      },
      {
        "type": "Contract",
        "name": "dominoes",
        "play": {"type": "Dominoes", "ace": "high", "base": "J"},
        "scoring": {"type": "GoingOut", "points": [200, 150, 100, 50]},
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      }
    ],
    "schedule": {"type": "DealersChoice", "rotating": false},
    "ending": {"type": "AfterRounds", "count": 1},
    "doubling": null,
    "first_dealer": "7H"
  },
  "seed": "71464764495500208392488929014040086522",
  "dealer": 2,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('CAnHzEWU2kwzx6Hj','{"invite": "nH57AWCbwOAW1VVh51DH5Q", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "file:gong_zhu.py", "options": {}, "level": "easy"}, "playing": {"preset": "file:gong_zhu.py", "options": {}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}, {"name": "Grace", "key": null}], "replaced": [], "unseated": []}',1.7985418734984691143e+09,'{
  "format": "trickcore-match",
  "version": 2,
  "game": {
    "type": "Game",
    "name": "gong_zhu",
    "contracts": [
      {
        "type": "Contract",
        "name": "gong_zhu",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "HolderLeads", "card": "2C"},
          "trump": null,
          "stop_after": ""
        },
        "scoring": {"type": "custom", "class": "PigAndGoat", "fields": {}},
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      }
    ],
    "schedule": {"type": "InTurn", "passes": []},
    "ending": {"type": "AtTarget", "points": -1000, "ties": "shared"},
    "doubling": null
  },
  "seed": "27245111590300124348665186865550939008",
  "dealer": 3,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('5sEGE_jmAt2dMixS','{"invite": "FX1r6KAzU5uvsgCjo7SMDw", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Bob", "key": "55f516174d75cdc74602d0d513319404428ef0ae051cde054aeb13c1fb671305"}], "upcoming": {"preset": "hearts", "options": {}, "level": "easy"}, "playing": {"preset": "hearts", "options": {}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Bob", "key": "55f516174d75cdc74602d0d513319404428ef0ae051cde054aeb13c1fb671305"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}], "replaced": ["55f516174d75cdc74602d0d513319404428ef0ae051cde054aeb13c1fb671305"], "unseated": []}',1.79854187653266358376e+09,'{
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
    "ending": {"type": "AtTarget", "points": 100, "ties": "shared"},
    "doubling": null
  },
  "seed": "292844823251124725441139872263084879455",
  "dealer": 3,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('ZMVlrskIIw05I4OI','{"invite": "bP7InZ0THpwJtJROa7OWkg", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "hearts", "options": {}, "level": "easy"}, "playing": {"preset": "hearts", "options": {}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Cy", "key": "gone"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}], "replaced": ["gone"], "unseated": []}',1.79854187834426498416e+09,'{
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
    "ending": {"type": "AtTarget", "points": 100, "ties": "shared"},
    "doubling": null
  },
  "seed": "318207846789864953993331341150343082852",
  "dealer": 0,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('8-oezrhlcri7xfPG','{"invite": "CC7qK2C80wWn9C3O5d9p2g", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "spades", "options": {}, "level": "easy"}, "playing": null, "seats": [], "replaced": [], "unseated": [{"name": "Bob", "key": "55f516174d75cdc74602d0d513319404428ef0ae051cde054aeb13c1fb671305"}]}',1.79854187912460184101e+09,NULL,0);
INSERT INTO "tables" VALUES('-Z-oKqbyb1tYEPUR','{"invite": "SUspCuiYcARJAW03vpEfDQ", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "hearts", "options": {"target": 15}, "level": "easy"}, "playing": {"preset": "hearts", "options": {"target": 15}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}, {"name": "Grace", "key": null}], "replaced": [], "unseated": []}',1.79854187940089368814e+09,'{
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
    "ending": {"type": "AtTarget", "points": 15, "ties": "shared"},
    "doubling": null
  },
  "seed": "120263720188990507614205018073070342773",
  "dealer": 3,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('GcvzB6qpSmEFmXFn','{"invite": "od1V-KCvjw8r1jaJa5DvUw", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "hearts", "options": {"target": 10, "players": 3}, "level": "easy"}, "playing": {"preset": "hearts", "options": {"target": 10, "players": 3}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}], "replaced": [], "unseated": []}',1.79854188128063178066e+09,'{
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
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 3,
        "passing": {"type": "Pass", "direction": "hold", "size": 3}
      }
    ],
    "schedule": {
      "type": "InTurn",
      "passes": [
        {"type": "Pass", "direction": "left", "size": 3},
        {"type": "Pass", "direction": "right", "size": 3},
        {"type": "Pass", "direction": "hold", "size": 3}
      ]
    },
    "ending": {"type": "AtTarget", "points": 10, "ties": "shared"},
    "doubling": null
  },
  "seed": "47711040012466541190156886025336237892",
  "dealer": 1,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('mUDUNU4I59lw2ojJ','{"invite": "eilI11YlG4DozY71z19Yww", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Bob", "key": "55f516174d75cdc74602d0d513319404428ef0ae051cde054aeb13c1fb671305"}], "upcoming": {"preset": "euchre", "options": {"target": 2}, "level": "easy"}, "playing": {"preset": "euchre", "options": {"target": 2}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Bob", "key": "55f516174d75cdc74602d0d513319404428ef0ae051cde054aeb13c1fb671305"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}], "replaced": [], "unseated": []}',1.79854188377241277696e+09,'{
  "format": "trickcore-match",
  "version": 2,
  "game": {
    "type": "Game",
    "name": "euchre",
    "contracts": [
      {
        "type": "Contract",
        "name": "euchre",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealersLeftLeads"},
          "trump": "by_step",
          "stop_after": "",
          "order": {"type": "Bowers"}
        },
        "scoring": {"type": "Makers", "made": 1, "march": 2, "alone": 4, "euchred": 2},
        "best": "high",
        "pack": "9C TC JC QC KC AC 9D TD JD QD KD AD 9H TH JH QH KH AH 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3},
        "dealing": {"type": "Each", "cards": 5, "turn_up": true},
        "teams": {"type": "Opposite"},
        "steps": [
          {"type": "OrderUp"},
          {"type": "DealerPicksUp"},
          {"type": "NameTrump", "stick_the_dealer": false},
          {"type": "GoAlone"}
        ]
      }
    ],
    "schedule": {"type": "InTurn", "passes": []},
    "ending": {"type": "AtTarget", "points": 2, "ties": "shared"},
    "doubling": null
  },
  "seed": "102970975580121453505221115322581391344",
  "dealer": 2,
  "deals": [],
  "moves": [
    []
  ]
}
',1);
INSERT INTO "tables" VALUES('ktvOYM0eFyxnwWtj','{"invite": "epUayVcs4USi0PMvtzMk5A", "people": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}], "upcoming": {"preset": "oh_hell", "options": {"most_cards": 2}, "level": "easy"}, "playing": {"preset": "oh_hell", "options": {"most_cards": 2}, "level": "easy"}, "seats": [{"name": "Ann", "key": "b4312738738ec97aff6f7345d9f4870ef43bbd829d8c5d349f7049ed8da4b9d6"}, {"name": "Ada", "key": null}, {"name": "Blaise", "key": null}, {"name": "Grace", "key": null}], "replaced": [], "unseated": []}',1.79854189118764948851e+09,'{
  "format": "trickcore-match",
  "version": 2,
  "game": {
    "type": "Game",
    "name": "oh_hell",
    "contracts": [
      {
        "type": "Contract",
        "name": "oh_hell",
        "play": {
          "type": "Tricks",
          "rules": [{"type": "FollowSuit"}],
          "opening": {"type": "DealersLeftLeads"},
          "trump": "by_step",
          "stop_after": ""
        },
        "scoring": {
          "type": "Sum",
          "parts": [
            {"type": "PerTrick", "points": 1},
            {"type": "ExactBid", "points": 10, "per_trick": 0, "per_miss": 0}
          ]
        },
        "best": "high",
        "pack": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "seats": 4,
        "passing": {"type": "Pass", "direction": "hold", "size": 3},
        "dealing": {"type": "Each", "cards": 2, "turn_up": true},
        "steps": [
          {"type": "TurnedSuitIsTrump"},
          {"type": "Bidding", "hook": true, "team_limit": false, "nil": false}
        ]
      }
    ],
    "schedule": {
      "type": "InTurn",
      "passes": [],
      "dealings": [
        {"type": "Each", "cards": 2, "turn_up": true},
        {"type": "Each", "cards": 1, "turn_up": true},
        {"type": "Each", "cards": 2, "turn_up": true}
      ]
    },
    "ending": {"type": "AfterHands", "count": 3},
    "doubling": null
  },
  "seed": "334728369387273108755871147626861585667",
  "dealer": 0,
  "deals": [],
  "moves": [
    []
  ]
}
',34);
CREATE INDEX finishes_by_player ON finishes (player);
COMMIT;
