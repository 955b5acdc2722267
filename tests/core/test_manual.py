import pytest

from tests.docs import examples


@pytest.mark.parametrize("page", ["README.md", "docs/programmers/python.md"])
def test_the_examples_play_a_game(page):
    for example in examples(page, "python"):
        names = {}
        exec(example, names)
        assert names["game"].over
