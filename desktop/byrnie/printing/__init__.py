"""ReportLab documents. They show the rules' results, and know no database."""
