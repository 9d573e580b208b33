from tests.desk.conftest import new_bench, smtp_server

__all__ = ["new_bench", "smtp_server"]
