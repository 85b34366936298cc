"""The GM's own rulebook, as a PDF on this computer. QtPdf is imported on first use."""
