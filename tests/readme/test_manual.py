"""The README's snippets work, in order, and every link of the manual leads somewhere."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def run(command, folder):
    done = subprocess.run(["bash", "-ec", command], cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)$", FENCE.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def test_the_readme_can_be_followed(self):
        """A snippet is commands, or a file that its first line names."""
        printed = ""
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for shared in ("build", "examples"):
                (folder / shared).symlink_to(ROOT / shared)
            for language, text in FENCE.findall((ROOT / "README.md").read_text()):
                if language != "sh":
                    file = folder / text.split()[1]
                    file.parent.mkdir(exist_ok=True)
                    file.write_text(text)
                    continue
                for command in text.splitlines():
                    if command.startswith("./dev test"):
                        self.assertRegex((ROOT / ".ci/run").read_text(), r"\n *stage test\n")
                    elif command.startswith("examples/tower_defence/start "):
                        self.assertIn("/start build", (ROOT / "tests/hosts/tower_defence/run").read_text())
                    else:
                        printed += run(command, ROOT if command.startswith(("./dev", "cmake -B")) else folder)
            for page in ("walk.html", "skirmish.html"):
                self.assertIn("<canvas", (folder / page).read_text())
            self.assertIn('"arrive"', run("build/throng run walk.json --seconds 30 --events -", folder))
        self.assertIn(str(ROOT / "build/demo.html"), printed)
        self.assertEqual(len(re.findall(r"^wolf [1-4] at ", printed, re.MULTILINE)), 4 * 59)

    def test_links_lead_somewhere(self):
        pages = [ROOT / name for name in run("git ls-files '*.md'", ROOT).splitlines()]
        broken = []
        for page in pages:
            for link in re.findall(r"\]\((?!\w+:)([^) ]+)\)", FENCE.sub("", page.read_text())):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors_of(target)):
                    broken.append(f"{page.relative_to(ROOT)}: {link}")
        self.assertGreater(len(pages), 10)
        self.assertEqual(broken, [])
