"""What the product does. Knows neither Flask nor Celery."""
