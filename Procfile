release: condor-desk migrate
web: gunicorn service.wsgi:app --bind ${HOST:-0.0.0.0}:${PORT:-8000} --threads 64 --keep-alive 75 --no-control-socket
worker: celery -A workers.main worker -Q tickets -n tickets@%h
bulk: celery -A workers.main worker -Q bulk -n bulk@%h -c 1
channels: celery -A workers.main worker -Q channels -n channels@%h
beat: celery -A workers.main beat
