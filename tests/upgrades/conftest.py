from tests.desk.conftest import database_url, new_bench, smtp_server

__all__ = ["database_url", "new_bench", "smtp_server"]
