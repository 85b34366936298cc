"""Today's in-game date, in the top bar."""

from byrnie.actions.campaigns import edit_details
from byrnie.ui.desk import Desk
from byrnie.ui.page import View
from byrnie.ui.widgets.form import bind, show_stored
from byrnie.ui.widgets.inputs import QuietInput
from byrnie.ui.widgets.layout import row


class DateField(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.date = QuietInput("In-game date")
        bind(desk, self.date, lambda date: lambda campaign: edit_details(campaign, date=date))
        self.setLayout(row(self.date))

    def refresh(self) -> None:
        self.date.setPlaceholderText(self.campaign.calendar.text(self.campaign.details.day))
        self.date.updateGeometry()
        show_stored(self.desk, self.date, self.campaign.details.date)
