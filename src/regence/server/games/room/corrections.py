"""`Correction`: a result that an arbiter has changed after the game ended."""

from dataclasses import dataclass

from regence.support.messages import Message


@dataclass(frozen=True)
class Correction:
    """It is stored, so its field names must stay."""

    result: str  # as PGN writes it
    reason: str  # It is shown in place of the reason for the game's end.

    def message(self) -> Message:
        return Message("result_corrected", "{reason}", reason=self.reason, result=self.result)
