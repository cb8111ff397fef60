"""Plays each game through the client that openapi-python-client generated.

.ci/check-clients names the server in WORDHALL_URL, and today's word in DEFINE_ANSWER.
"""

import os
import unittest
from importlib import import_module

from wordhall_client import AuthenticatedClient, Client, models
from wordhall_client.api.bonus import bonus_check_guess, bonus_skip
from wordhall_client.api.challenge import challenge_progress, challenge_submit, challenge_today
from wordhall_client.api.define import define_guess, define_pass, define_today
from wordhall_client.api.duels import duels_create, duels_play, duels_resign
from wordhall_client.api.leaderboards import leaderboards_page
from wordhall_client.api.players import players_create
from wordhall_client.api.semantle import semantle_create_room, semantle_room_guess

URL = os.environ["WORDHALL_URL"]
ANSWER = os.environ["DEFINE_ANSWER"]


def operation(game, name):
    """Doantu and semantle have the same operations."""
    return import_module(f"wordhall_client.api.{game}.{game}_{name}").sync


class Games(unittest.TestCase):
    def setUp(self):
        self.player_id, self.client = self.new_player()

    def new_player(self):
        with Client(URL) as stranger:
            session = players_create.sync(client=stranger)
        client = AuthenticatedClient(URL, token=session.token, raise_on_unexpected_status=True)
        return session.player_id, self.enterContext(client)

    def test_define_and_its_bonus_round(self):
        client = self.client
        word_id = define_today.sync(client=client).word_id
        passed = define_pass.sync(client=client, body=models.DefinePass(word_id=word_id))
        self.assertEqual(len(passed.clues), 2)
        guess = models.DefineGuess(word_id=word_id, guess=ANSWER)
        self.assertEqual(define_guess.sync(client=client, body=guess).outcome, "correct")

        def attempt(word):
            body = models.BonusGuess(
                word_id=word_id, player_id=self.player_id, attempt_number=1, guess=word
            )
            return bonus_check_guess.sync(client=client, body=body)

        unknown = attempt("zzqzz")
        self.assertIsInstance(unknown, models.NotAWord)
        self.assertEqual((unknown.valid, unknown.error), (False, "word_not_found"))

        first, second = ("zebra", "yellow") if ANSWER < "m" else ("apple", "bread")
        scored = attempt(first)
        self.assertIsInstance(scored, models.ScoredAttempt)
        self.assertEqual((scored.guessed_word, scored.tier, scored.points), (first, "miss", 0))

        spent = attempt(second)
        self.assertIsInstance(spent, models.Failure)
        self.assertEqual(spent.error, "wrong_attempt")

        ended = bonus_skip.sync(client=client, body=models.BonusRoundId(word_id=word_id))
        self.assertTrue(ended.bonus_round.over)

    def test_the_daily_challenge_and_its_board(self):
        client = self.client
        today = challenge_today.sync(client=client, language="en")
        history = {"challenge_id": today.challenge_id, "language": "en", "word_history": ["cat"]}
        played = challenge_progress.sync(client=client, body=models.History(**history))
        submission = models.Submission(**history, initials="PY")
        self.assertEqual(challenge_submit.sync(client=client, body=submission).score, played.score)
        board = leaderboards_page.sync(today.leaderboard_id, client=client)
        self.assertEqual([row.name for row in board.entries if row.is_me], ["PY"])

    def test_a_duel(self):
        client = self.client
        duel = duels_create.sync(client=client, body=models.NewDuel(level=models.AiLevel.EASY))
        move = models.DuelMove(turn=duel.turn, word="cat")
        self.assertGreater(duels_play.sync(duel.duel_id, client=client, body=move).turn, duel.turn)
        self.assertTrue(duels_resign.sync(duel.duel_id, client=client).me.resigned)

    def test_an_endless_round_with_no_body_for_a_hint(self):
        for game in ("doantu", "semantle"):
            with self.subTest(game):
                hint = operation(game, "hint")(client=self.client).hint
                body = models.WordGuess(word=hint.word)
                again = operation(game, "guess")(client=self.client, body=body)
                self.assertEqual((again.outcome, again.round_.hint_count), ("already_guessed", 1))
                self.assertTrue(operation(game, "give_up")(client=self.client).target)

    def test_the_daily_word(self):
        _, loser = self.new_player()
        for game in ("doantu", "semantle"):
            with self.subTest(game):
                self.assertEqual(operation(game, "daily_hint")(client=loser).round_.hint_count, 1)
                word = operation(game, "daily_give_up")(client=loser).target
                body = models.DailyGuess(word=word)
                operation(game, "daily_guess")(client=self.client, body=body)
                daily = operation(game, "daily_round")(client=self.client)
                self.assertEqual((daily.status, daily.ending.target), ("solved", word))

    def test_letters(self):
        body = models.NewLettersPuzzle(word="river")
        code = operation("letters", "create_puzzle")(client=self.client, body=body).code
        guess = models.LettersGuess(word="river")
        reply = operation("letters", "custom_guess")(code, client=self.client, body=guess)
        self.assertEqual((reply.outcome, reply.play.status), ("correct", "won"))

    def test_noitu(self):
        body = models.NewChain(word="học sinh")
        code = operation("noitu", "create_chain")(client=self.client, body=body).code
        move = models.ChainMove(word="sinh viên")
        reply = operation("noitu", "play_chain_word")(code, client=self.client, body=move)
        self.assertEqual(reply.chain.next_syllable, "viên")

    def test_groups(self):
        words = operation("groups", "daily_play")(client=self.client, language="vi").words
        guess = models.GroupsGuess(words=words[:4], language="vi")
        reply = operation("groups", "daily_guess")(client=self.client, body=guess)
        self.assertEqual(reply.play.guess_count, 1)

    def test_a_room(self):
        _, friend = self.new_player()
        room = semantle_create_room.sync(client=self.client, body=models.NewRoom(word="river"))
        body = models.WordGuess(word="river")
        reply = semantle_room_guess.sync(room.code, client=friend, body=body)
        self.assertEqual(reply.outcome, "solved")


if __name__ == "__main__":
    unittest.main()
