"""`Correction`: a result that an arbiter has changed after the game ended."""

from dataclasses import dataclass, field

from regence.support.messages import Message


@dataclass(frozen=True)
class Correction:
    """It is stored, so its field names must stay."""

    result: str  # as PGN writes it
    reason: str  # It is shown in place of the reason for the game's end.
    # Older entries have only the sentence, and load with these defaults.
    code: str = "result_corrected"
    params: dict[str, str | None] = field(default_factory=dict)

    def message(self) -> Message:
        return Message(self.code, "{reason}", reason=self.reason, result=self.result, **self.params)
