from byrnie.ui.steel.repairs import RepairBench
from byrnie.ui.widgets.dialog import Dialog


def open_repairs(gm):
    """The repair bench by itself, in front of the window."""
    dialog = Dialog(gm.desk, "Repairs")
    dialog.lay_out(RepairBench(gm.desk))
    dialog.buttons.hide()
    dialog.ok.setEnabled(False)
    dialog.open()
    return dialog
