"""`help()` is a manual: it says what each name takes and gives, and its examples are true."""

import doctest
import inspect
import re
import subprocess
import sys

import pytest

import bullscows as bc


def public_things():
    yield "bullscows", bc
    for name in bc.__all__:
        thing = getattr(bc, name)
        if inspect.isfunction(thing) or inspect.isclass(thing):
            yield name, thing
        if inspect.isclass(thing):
            for member, value in inspect.getmembers(thing):
                function = getattr(value, "fget", value)
                is_ours = (getattr(function, "__module__", None) or "").startswith("bullscows")
                if is_ours and inspect.isroutine(function) and not member.startswith("_"):
                    yield f"{name}.{member}", value


THINGS = dict(public_things())
EXAMPLES = [name for name, thing in THINGS.items() if ">>>" in (inspect.getdoc(thing) or "")]


def names_to_explain(thing):
    names = set()
    if inspect.isclass(thing):
        names |= {*getattr(thing, "_fields", ()), *getattr(thing, "__dataclass_fields__", ())}
        thing = vars(thing).get("__init__")
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        names |= {*inspect.signature(thing).parameters} - {"self", "args", "kwargs"}
    return sorted(name for name in names if not name.startswith("_"))


@pytest.mark.parametrize("name", THINGS)
def test_help_explains_each_parameter_attribute_and_result(name):
    thing = THINGS[name]
    text = inspect.getdoc(thing) or ""
    assert text.partition("\n\n")[0].endswith(".")
    assert [n for n in names_to_explain(thing) if not re.search(rf"^ +{n}: ", text, re.M)] == []
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        gives_nothing = inspect.signature(thing).return_annotation in (None, "None")
        assert gives_nothing or "Returns:" in text


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_in_help(name):
    text = inspect.getdoc(THINGS[name])
    test = doctest.DocTestParser().get_doctest(text, dict(vars(bc)), name, name, 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert not doctest.DocTestRunner(optionflags=flags).run(test).failed


def test_the_main_names_have_an_example():
    main = "Rules Candidates Game Duel Computer hint review solve evaluate read_log win_chance"
    assert {*main.split()} - {*EXAMPLES} == set()


def test_the_import_reads_no_data_file():
    program = (
        "import sys; sys.addaudithook(lambda event, given: event == 'open' and print(given[0]))\n"
        "import bullscows"
    )
    opened = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert (
        opened and [path for path in opened if not re.search(r"\.pyc?(\.\d+)?$|^\d+$", path)] == []
    )
