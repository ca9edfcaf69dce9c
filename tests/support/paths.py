"""Where the tests find the repository and their sample files."""

from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
SAMPLES = REPOSITORY / "tests/samples"
