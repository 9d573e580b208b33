from tests.desk.conftest import database_url, new_bench, postgres_server, smtp_server

__all__ = ["database_url", "new_bench", "postgres_server", "smtp_server"]
