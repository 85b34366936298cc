import pytest

from byrnie.actions.paper import make_document
from byrnie.actions.simulation import simulator_of
from byrnie.printing.order import Document, Order, Paper
from byrnie_rules.encounters import Encounter
from byrnie_rules.simulation.outlook import chance_text
from byrnie_rules.simulation.running import simulate
from printing.reading import Pdf


@pytest.mark.parametrize("fought", [False, True])
def test_the_verdict_prints_on_the_sheet_of_a_fight_that_is_still_to_come(campaign, fought):
    encounter = next(each for each in campaign.all(Encounter) if each.fought is fought)
    order = Order(Document.ENCOUNTER, Paper("a4"), encounters=(encounter.id,))
    text = " ".join(Pdf(make_document(campaign, order).data).text.split())
    if fought:
        assert "simulated" not in text
    else:
        chance = chance_text(simulate(simulator_of(campaign, encounter)).win)
        assert f"The party wins {chance}." in text
        assert "10,000 simulated fights" in text
