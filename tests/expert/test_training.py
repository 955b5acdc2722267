import json

import numpy as np
import pytest

from mantis import Rules
from mantis.bots.network import OUTPUT, read_weights, shipped_weights, winning_chances
from mantis.bots.position import Position
from mantis.lab.expert_desk import aligned
from mantis.lab.kernel.rules import table_for
from mantis.lab.training import measures
from mantis.lab.training.gradient import gradient
from mantis.lab.training.learning import SELF_PLAY, self_taught
from mantis.lab.training.self_play import play

TABLE = table_for(Rules.DIRECT, 2)
EXPERT = aligned(shipped_weights(Rules.DIRECT, 2))


def test_the_gradient_is_the_slope_of_the_plain_networks_loss():
    chance = np.random.default_rng(1)
    weights = aligned(EXPERT + chance.normal(0, 0.01, EXPERT.shape))
    lessons = play(TABLE, SELF_PLAY, EXPERT, None, 5, chance).lessons
    positions = [
        Position(Rules.DIRECT, 20, 0, (20 - needs).tolist(), tanks.tolist(), supply.tolist())
        for tanks, needs, supply in zip(lessons.tanks, lessons.needs, lessons.supply, strict=True)
    ]

    def loss(weights):
        return -(lessons.chances * np.log(winning_chances(weights, positions))).sum(axis=1).mean()

    slopes = gradient(weights, lessons, steals_score=True)
    for rows in np.array_split(np.arange(len(weights)), 12):
        step = np.zeros_like(weights)
        step[rows] = 1e-3 * slopes[rows] / (np.linalg.norm(slopes[rows]) + 1e-12)
        measured = (loss(weights + step) - loss(weights - step)) / 2
        assert measured == pytest.approx((slopes * step).sum(), rel=0.05, abs=1e-7)


def test_a_challenger_exposes_a_weak_network_and_not_the_expert():
    weak = self_taught(TABLE, 5_000, seed=1)
    weak_gain, expert_gain = (
        measures.gain(TABLE, measures.trained_challenger(TABLE, frozen, 50_000, 1), frozen, 3_000, 1)
        for frozen in (weak, EXPERT)
    )
    assert weak_gain.without_luck.value - weak_gain.without_luck.margin > 0.01
    assert expert_gain.without_luck.value + expert_gain.without_luck.margin < 0.005


def test_taking_luck_out_narrows_the_interval_and_keeps_the_mean():
    # Even for a judge that has barely been trained.
    in_wins, without_luck = measures.gain(TABLE, self_taught(TABLE, 10_000, seed=2), EXPERT, 6_000, 2)
    assert without_luck.margin < in_wins.margin
    assert without_luck.value == pytest.approx(in_wins.value, abs=1.5 * in_wins.margin)


@pytest.mark.parametrize(("rules", "seats"), [(Rules.STANDARD, 2), (Rules.DIRECT, 3)])
def test_the_shipped_chances_come_true_and_overconfident_ones_do_not(rules, seats):
    def worst(weights):
        errors = measures.calibration(table_for(rules, seats), weights, 2_000, seed=3)
        return max(abs(error.value) - error.margin for error in errors)

    overconfident = shipped_weights(rules, seats).copy()
    overconfident[OUTPUT:] *= 2
    assert worst(shipped_weights(rules, seats)) < 0.015 < worst(overconfident)


def test_the_command_trains_weights_and_measures_them(cli, tmp_path):
    table = ("--weights", "new", "--rules", "direct", "--players", 2, "--positions", 3000)
    trained = cli("train", "expert", *table, "--seed", 5)
    assert "direct, 2 players: wrote" in trained.stdout
    written = read_weights(tmp_path / "new", Rules.DIRECT, 2)
    np.testing.assert_allclose(written, self_taught(TABLE, 3000, seed=5), atol=0.02)

    report = json.loads(cli("train", "challenger", *table, "--games", 200, "--json").stdout)
    low, high = report["gain"]["ci95"]
    assert (report["rules"], report["players"]) == ("direct", 2)
    assert low < report["gain"]["value"] < high


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["expert"], "--weights FOLDER"),
        (["expert", "--weights", "new", "--players", 7], "2 to 6 players"),
        (["calibration", "--weights", "nowhere"], "standard-2.npy"),
    ],
)
def test_bad_arguments_name_the_cause(cli, arguments, cause):
    result = cli("train", *arguments)
    assert result.returncode == 1
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
