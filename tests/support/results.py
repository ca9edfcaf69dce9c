"""What a command prints with --json."""

from dataclasses import dataclass


@dataclass
class Result:
    status: int
    data: dict

    @property
    def findings(self):
        return self.data["findings"]

    @property
    def without_layers(self):
        """For a sample that is too small for the layer test: the result less the note that says so."""
        kept = [
            each for each in self.findings if not each["message"].startswith("Layers and gradients were not")
        ]
        return Result(self.status, self.data | {"findings": kept})

    @property
    def ids(self):
        return [finding["id"] for finding in self.findings]

    @property
    def values(self):
        assert self.status == 0, self.findings
        return {name: setting["value"] for name, setting in self.data["settings"].items()}

    def only(self, id):
        (finding,) = (finding for finding in self.findings if finding["id"] == id)
        return finding


def full_text(finding):
    return f"{finding['message']} {finding['fix']}"


def reasons(result):
    return {name: setting["reason"] for name, setting in result.data["settings"].items()}
