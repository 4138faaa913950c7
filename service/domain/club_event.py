from datetime import datetime

from service.common.values import Id, Json, Named, Value


class ClubEvent(Value, frozen=True):
    """One entry in a club's own log, such as a merge, a draw or an import."""

    id: Id
    version: int
    type: str
    subject: Id | None  # the competition or the import that it is about
    sent: Json  # what the client sent, by which a retry is recognised
    resolved: Json  # what the service filled in
    recorded_at: datetime
    recorded_by: Named
    reason: str | None = None  # for an adjustment or a ruling

    @property
    def details(self) -> Json:
        return self.sent | self.resolved
