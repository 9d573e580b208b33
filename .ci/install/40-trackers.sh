# shellcheck shell=bash
# An unconfigured msmtp-mta satisfies RT's wish for a mail server, which keeps Exim out.
apt_install git jq request-tracker5 rt5-db-sqlite rt5-standalone dbconfig-no-thanks msmtp-mta

if [[ ! -x /opt/gitea/bin/gitea ]]; then
    micromamba create --yes --quiet --prefix /opt/gitea --channel conda-forge gitea=1.25 actionlint
fi
