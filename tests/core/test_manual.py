from tests.docs import examples


def test_the_python_pages_examples_play_a_game():
    for example in examples("docs/programmers/python.md", "python"):
        names = {}
        exec(example, names)
        assert names["game"].over
