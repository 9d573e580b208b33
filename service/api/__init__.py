"""The REST API. openapi.yaml describes it, and the tests hold the routes to that."""
