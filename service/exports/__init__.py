"""Files for people and programs: CSV, workbooks, printed pages and chat messages."""
