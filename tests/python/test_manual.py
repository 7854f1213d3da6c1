import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_examples_print_what_the_manual_says(device, capsys):
    examples = re.findall(r"```python\n([^`]*)```\n```text\n([^`]*)```", MANUAL.read_text())
    assert len(examples) >= 5
    names = {}
    for code, printed in examples:
        exec(code.replace('device="cuda"', f'device="{device}"'), names)
        assert capsys.readouterr().out == printed
