"""The examples, run as their users run them."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from examples import custom_game, scorepad
from tests.playing import finished
from trickcore import (
    Call,
    CardSet,
    ChooseMoon,
    Declare,
    Double,
    Match,
    Play,
    RulesError,
    Scoresheet,
    Trick,
    records,
)
from trickcore.bots import RuleBot
from trickcore.games import PRESETS, barbu, euchre, hearts, oh_hell
from trickcore.testing import check_contract, check_game

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(tmp_path):
    def run(command, typed="", status=0, encoding="utf-8"):
        name, *arguments = command.split()
        done = subprocess.run(
            [sys.executable, EXAMPLES / name, *arguments],
            input=typed if isinstance(typed, bytes) else typed.encode(),
            capture_output=True,
            cwd=tmp_path,
            env={**os.environ, "PYTHONIOENCODING": encoding},
            timeout=240,
        )
        output = (done.stdout + done.stderr).decode(encoding)
        assert done.returncode == status, output
        assert "Traceback" not in output
        return output

    return run


def test_quickstart(run):
    totals, winners = re.fullmatch(r"\((.*)\) \((\d),.*\)\n", run("quickstart.py")).groups()
    totals = [int(total) for total in totals.split(",")]
    assert max(totals) >= 100
    assert totals[int(winners)] == min(totals)


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_watching_plays_to_the_end_and_leaves_no_file(run, tmp_path, preset):
    assert " won with " in run(f"play.py {preset} --watch --level medium --seed 1")
    assert not list(tmp_path.iterdir())


def typed_answer(move):
    match move:
        case Play(card):
            return card.code.lower()
        case Declare(contract, trump, base):
            return f"{contract} {(trump or base).code if trump or base else ''}"
        case Double(seats):
            return " ".join(map(str, seats)) or "none"
        case ChooseMoon(choice):
            return choice
        case Call(name, value):
            return name if value is None else str(value)
    return move.cards.code


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [hearts.game(players=5), barbu.classic(), euchre.game(), oh_hell.game(players=7)],
    ids=repr,
)
def test_a_person_can_type_a_whole_match(run, tmp_path, game):
    match, lines = Match.start(game, seed=3), []
    records.save(match, tmp_path / "game.json")
    while not match.is_over:
        seat = match.to_act[0]
        move = RuleBot().choose(match.view(seat), None)
        lines += [typed_answer(move)] * (seat == 0)
        match = match.apply(seat, move)
    assert " won with " in run("play.py --resume game.json --level medium", "\n".join(lines))
    assert records.load(tmp_path / "game.json") == match


def test_the_resume_line_can_be_pasted(run, tmp_path):
    command = run("play.py --seed 7 --level easy --save it's$mine.json").splitlines()[-1]
    done = subprocess.run(command, shell=True, input=b"qs ah qh\n", capture_output=True, cwd="/")
    assert done.returncode == 0, done.stderr
    assert records.load(tmp_path / "it's$mine.json").view(0).sent == CardSet("QS AH QH")


def test_sentences_read_well_and_fit_the_terminal(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    output = run("play.py --seed 7 --level easy", "rules\nqs ah qh\n").split("Saved.")[0]
    assert "* Cat passed cards to you." in output
    assert "* You passed Q♥ A♥ Q♠ to Ant." in output
    assert max(len(line.removeprefix("> ")) for line in output.splitlines()) < 50
    assert " ".join(hearts.game().describe().split()) in " ".join(output.split())


def test_replay_tells_each_double_once(run):
    output = run(f"replay.py {Path(__file__).parents[1]}/data/records/v1/barbu-over.json", "m 2\n")
    assert output.count("Seat 1 doubled") == 1


def test_slips_are_explained_and_the_game_goes_on(run, tmp_path):
    typed = (
        b"undo\nzz\n\xff\xfe\nqs qs ah\nqs\n2c 3c 4c\nrules\nscore\nqs ah qh\n3h\nhint\n8c\nundo\n"
    )
    output = run("play.py --seed 7 --level medium", typed)
    for expected in [
        "You have no move to take back.",
        "'zz' is not a move. Type 3 cards to pass.",
        "Q♠ is named more than once",
        "You must pass 3 cards, not 1.",
        "You do not hold 2♣, 3♣ or 4♣",
        "The lowest total wins.",
        "[8♣] [Q♣]",
        "You must follow suit: play a club (8♣ or Q♣).",
        "play 8♣: expect",
        "took 2♣ 8♣",
    ]:
        assert expected in output
    assert records.load(tmp_path / "match-1.json").deal.trick == Trick(3, "2C")


def test_a_terminal_without_suits_gets_letters(run):
    assert "8C   QC" in run("play.py --seed 7", encoding="ascii")
    assert "QS" in run("play.py --help", encoding="ascii")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_saves(tmp_path):
    with subprocess.Popen(
        [sys.executable, EXAMPLES / "play.py", "barbu", "--doubling", "--seed", "5"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=tmp_path,
        # A suite started in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        while game.stdout.read(1) not in (b">", b""):
            pass
        time.sleep(0.5)  # Python overlooks a signal that comes just before it starts to read.
        game.send_signal(signal.SIGINT)
        assert game.wait(60) == 0
    assert records.load(tmp_path / "match-1.json") == Match.start(barbu.game(doubling=True), 5)


def test_a_killed_game_has_saved_every_move(tmp_path):
    command = [sys.executable, "-u", EXAMPLES / "play.py", "--seed", "7", "--level", "easy"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=tmp_path
    ) as game:
        game.stdin.write(b"qs ah qh\n")
        game.stdin.flush()
        while game.stdout.readline() not in (b"Play a card.\n", b"Play a card.\r\n", b""):
            pass
        game.kill()
    match = records.load(tmp_path / "match-1.json")
    assert (match.view(0).sent, match.deal.trick) == (CardSet("QS AH QH"), Trick(3, "2C"))


def test_the_notes_of_a_file_are_kept(run, tmp_path):
    notes = {"names": ["Ann", "Bob", "Cy", "Zoë"], "club": {"table": 4}}
    records.save(Match.start(hearts.game(), 7), tmp_path / "match.json", notes=notes)
    records.save(Scoresheet.start(hearts.game()), tmp_path / "sheet.json", notes=notes)
    run("play.py --resume match.json --level easy", "qs ah qh\n")
    run("scorepad.py sheet.json", "scores 13 13 0 0\n")
    assert records.load(tmp_path / "match.json").view(0).sent == CardSet("QS AH QH")
    assert records.load_scoresheet(tmp_path / "sheet.json").totals == (13, 13, 0, 0)
    assert [records.load_notes(path) for path in tmp_path.glob("*.json")] == [notes, notes]


@pytest.mark.parametrize(
    ("command", "typed"),
    [("custom_game.py", ""), ("french.py", ""), ("scorepad.py pad.json", "rules\n")],
)
def test_an_encoding_without_suits_loses_none(run, command, typed):
    assert re.search("HEART|SPADE", run(command, typed, encoding="cp1252"))


def test_no_save_is_overwritten_or_lost(run, tmp_path):
    (tmp_path / "match-1.json").write_text("mine")
    assert "exists" in run("play.py --save match-1.json", status=2)
    assert "Could not save" in run("play.py --seed 1 --save no/such/folder.json")
    assert (tmp_path / "match-1.json").read_text() == "mine"
    assert records.load(tmp_path / "match-2.json").seed == 1


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("play.py --opening dealer_lfet", "did you mean 'dealer_left'?"),
        ("play.py barbu --target 50", "unknown option 'target'"),
        ("play.py --players 3 --passing across", "cannot go 'across' with 3 players"),
        ("play.py --resume nowhere.json", "No such file"),
        ("play.py barbu --resume nowhere.json", "keeps its own game"),
        ("replay.py nowhere.json", "No such file"),
        ("tournament.py easy easy", "two different bots"),
        ("tournament.py --deals 1", "deals must be at least 2"),
    ],
)
def test_a_bad_command_line_is_explained(run, command, why):
    assert why in run(command, status=2)


def test_replay_steps_through_a_match_from_any_side(run, tmp_path):
    match = finished(Match.start(hearts.game(target=30), seed=7))
    records.save(match, tmp_path / "game.json")
    output = run("replay.py game.json", "\nr\nb\nn\nm 9\nh 99\nwhat\ns 2\np\nq\n")
    places = re.findall(r"Hand (\d+) of \d+, move (\d+)", output)
    assert " ".join(map(".".join, places)) == "1.0 1.1 1.1 1.0 2.0 2.9 2.9 2.9 2.9 1.0"
    assert "<- played" in output
    assert "no such place" in output
    assert all(str(hand) in output for hand in match.deals[0].dealt)

    output = run("replay.py game.json --seat 1", encoding="ascii")
    shown = [hand.code.replace("T", "10") in output for hand in match.deals[0].dealt]
    assert shown == [False, True, False, False]
    assert "no seat 4" in run("replay.py game.json --seat 4", status=2)


def test_custom_games_play_save_and_keep_the_invariants(run):
    output = run("custom_game.py")
    assert "36 hands: totals" in output
    assert "who sit opposite are partners" in output
    check_contract(custom_game.SALADE, examples=4, total=-130)
    check_contract(custom_game.RAVAGE_CITY, examples=4, total=-36)
    check_contract(custom_game.BIG_BARBU.contract("no_tricks"), examples=4, total=-26)
    check_game(custom_game.WHIST, examples=1)


def test_ravage_city_is_shared_in_a_tie():
    tricks = [Trick(0, "AS 2S 3S 2D"), Trick(0, "2H 3H AH 2C"), Trick(2, "4D AD 3C 4C")]
    assert custom_game.RAVAGE_CITY.scoring.score(tricks) == (-18, 0, -18, 0)


def test_a_tournament_gives_the_same_figures_on_processes_and_on_dask(run, tmp_path):
    command = "tournament.py medium random --game hearts --deals 6 --workers 2"
    result = re.search(r"medium against random: .*", run(command))[0]
    assert (tmp_path / "tournament.png").read_bytes().startswith(b"\x89PNG")
    pytest.importorskip("distributed", reason="Dask is in the extra dask")
    assert result in run(f"{command} --dask")


@pytest.mark.slow
def test_the_masked_policy_learns_to_beat_random_play(run):
    output = run("masked_policy.py --episodes 1000 --deals 60")
    margin, error = map(float, re.search(r"RandomBot: (\S+) ± (\S+)", output).groups())
    assert margin > 3 * error


def test_the_scorepad_keeps_undoes_and_resumes(run):
    first = "no_queens; scores -12 -6 0 -6; bob doubles Ann; Ann doubles Bob\n"
    slips = (
        "no queens; scores -24 0 0 0\ntrumps; tricks 13 0 0 0; Bob doubles Cy\nno_king; scores x\n"
        "no_king; scores -20 0 0 0; Bob doubles\nno_king; scores -20 0 0 0; Bob doubles Bob\n"
    )
    output = run("scorepad.py pad.json --game classic_barbu --names Ann Bob Cy Zoë", first + slips)
    for words in (
        "Bob owes Ann 1 double.",
        "already used",
        "may not double Cy",
        "whole numbers",
        "not a part",
        "Ann, Cy or Zoë",
    ):
        assert words in output
    output = run(
        "scorepad.py pad.json", "no_tricks; tricks 13 0 0 0\nundo\ndominoes; out Cy Ann Bob\n"
    )
    assert re.search(r"total +-4 +11 +45 +-11", output)
    assert "give it alone" in run("scorepad.py pad.json --game spades", status=2)
    output = run(
        "scorepad.py spades.json --game spades --rule target=70", "bids 4 3 3 2; tricks 5 2 4 2"
    )
    assert "Won by A and C." in output


def test_the_scorepad_corrects_a_hand_gives_a_penalty_and_writes_csv(run, tmp_path):
    typed = (
        "bids 4 3 3 2; tricks 5 2 4 2\npenalty bob 50 @a revoke, again\n"
        "bids 3 3 3 3; tricks 4 3 3 3\ncorrect 1; tricks 4 3 3 3\ncsv pad.json\ncsv\n"
    )
    output = run("scorepad.py pad.json --game spades --names =1+1 Bob Cy Zoë", typed)
    assert "is not the sheet's own" in output
    assert (tmp_path / "pad.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "hand,what,'=1+1,Bob,Cy,Zoë",
        "1,spades,70,51,70,51",
        """,\"'@a revoke, again\",0,-50,0,-50""",
        "2,spades,61,60,61,60",
        ",total,131,61,131,61",
        ",bags,1,1,1,1",
    ]


def test_a_correction_on_the_scorepad_keeps_the_doubles_unless_told(run):
    typed = "no king; scores -20 0 0 0; b doubles a\ncorrect 1; scores 0 -20 0 0\n"
    assert re.search(r"total +20 +-40", run("scorepad.py pad.json --game classic_barbu", typed))
    typed = "correct 1; scores 0 -20 0 0; no doubles\n"
    assert re.search(r"total +0 +-20", run("scorepad.py pad.json", typed))


def test_the_scorepad_keeps_the_bids_and_warns_the_dealer(run):
    output = run("scorepad.py pad.json --game oh_hell", "b bids 3; c bids 3\nd bids 1\na bids 3\n")
    assert "A: Bid 0 to 10 tricks, but not 3." in output
    assert "Not done: A, you may not bid 3: the bids would add up to the 10 tricks." in output
    output = run("scorepad.py pad.json", "tricks 2 3 4 1\na bids 2\ntricks 2 3 4 1\n")
    assert "the bid of A is missing" in output
    assert re.search(r"total +12 +13 +4 +11", output)


@pytest.mark.parametrize(
    ("game", "typed", "message"),
    [
        ("spades", "thrown in", "this hand of spades cannot be thrown in"),
        ("spades", "scores 72 -50 72 -50", "give the bags after the hand"),
        ("euchre", "tricks 3 2 0 0", "euchre needs its maker"),
        ("hearts", "a bids 3", "there are no bids in this hand"),
        ("hearts", "penalty a", "not the form of a 'penalty' line"),
    ],
)
def test_the_scorepad_refuses_in_its_own_words(run, game, typed, message):
    assert message in run(f"scorepad.py pad.json --game {game}", f"{typed}\n")


def test_a_second_scorepad_on_one_file_is_told_and_loses_nothing(tmp_path, capsys):
    path = tmp_path / "pad.json"
    first, second = scorepad.Pad(path), scorepad.Pad(path)
    for pad in (first, second):
        pad.begin(scorepad.new_sheet("hearts", []), {})
    first.obey("scores 13 13 0 0")
    with pytest.raises(RulesError, match="another scorepad has changed the sheet"):
        second.obey("scores 0 0 13 13")
    assert re.search(r"total +13 +13 +0 +0", capsys.readouterr().out)
    second.obey("scores 0 0 13 13")
    assert records.load_scoresheet(path).totals == (13, 13, 13, 13)


def test_a_hand_in_french(run):
    assert "Fin du coup." in run("french.py euchre")


def test_a_game_from_a_file_is_played_saved_resumed_and_replayed(run):
    game = f"--game {EXAMPLES / 'games/trex.py'}"
    assert (
        "--game"
        in run(f"play.py {game} --seed 1 --level easy --save t.json", "rules\n").splitlines()[-1]
    )
    assert "give --game FILE" in run("play.py --resume t.json", status=2)
    assert "Hand 1 of 1" in run(f"replay.py t.json {game}", "\n\n")


def test_the_scorepad_takes_a_blind_nil_and_a_lone_defender(run, tmp_path):
    options = "--names Ann Bob Cy Di --rule blind_nil=200 --rule blind_behind=0"
    lines = "Ann bids blind nil\nCy bids blind\nbids blind 4 5 4\ntricks 0 4 5 4\n"
    output = run(
        f"scorepad.py s.json --game spades {options}", f"{lines}correct 1; tricks 1 4 4 4\n"
    )
    assert output.count("Not done") == 1
    assert records.load_scoresheet(tmp_path / "s.json").totals == (-249, 80, -249, 80)
    options = "--names Ann Bob Cy Di --rule defend_alone=yes"
    run(
        f"scorepad.py e.json --game euchre {options}",
        "maker Ann alone; Bob defends alone; tricks 2 3 0 0\n",
    )
    assert records.load_scoresheet(tmp_path / "e.json").totals == (0, 4, 0, 4)
