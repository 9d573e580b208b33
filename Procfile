release: condor-desk migrate
web: gunicorn -c python:service.gunicorn_settings service.wsgi:app --bind ${HOST:-0.0.0.0}:${PORT:-8000}
worker: celery -q -A workers.main worker -Q tickets -n tickets@%h
bulk: celery -q -A workers.main worker -Q bulk -n bulk@%h -c 1
channels: celery -q -A workers.main worker -Q channels -n channels@%h
beat: celery -q -A workers.main beat
