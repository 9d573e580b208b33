# Files on their way to the job and back.
- name: input-missing
  category: transfer-input
  tell: reads.fq.*No such file
  script: job 'transfer_input_files = reads.fq'; held
- name: input-unreadable
  category: transfer-input
  tell: reads.fq.*Permission denied
  script: |
    file reads.fq ACGT; job 'transfer_input_files = reads.fq' 'hold = true'; chmod 0 reads.fq
    mira condor_release $JOB; await 'Permission denied'; held
- name: input-too-large
  category: transfer-input
  tell: MAX_TRANSFER_INPUT_MB
  config: MAX_TRANSFER_INPUT_MB = 1
  script: head -c 3M /dev/zero >reads.fq; job 'transfer_input_files = reads.fq'; held
- name: input-fills-the-node
  category: [host-resources, job-disk, transfer-input]
  tell: No space left
  daemons: false
  script: |
    install -d -o condor /mnt/execute; setting 'EXECUTE = /mnt/execute' 'DISK = 8000000'
    condor_master; eventually condor_q; head -c 3M /dev/zero >reads.fq
    job 'transfer_input_files = reads.fq'; await 'Job was (held|evicted)'
- name: output-missing
  category: transfer-output
  tell: result.csv.*No such file
  script: job 'transfer_output_files = result.csv'; held
- name: output-folder-missing
  category: transfer-output
  tell: results/7.csv.*No such file
  script: |
    program 'echo 1 >r.csv'; job 'transfer_output_remaps = "r.csv = /proc/results/7.csv"'; held
- name: output-folder-unwritable
  category: transfer-output
  tell: r.csv.*Permission denied
  script: program 'echo 1 >r.csv'; job 'transfer_output_remaps = "r.csv = /home/tomas/r.csv"'; held
- name: output-too-large
  category: transfer-output
  tell: (?i)MaxTransferOutputMB|max total \w+ bytes
  script: program 'head -c 3M /dev/zero >big'; job 'max_transfer_output_mb = 1'; held
- name: output-fills-the-submit-host
  category: [host-resources, transfer-output]
  tell: No space left
  script: program 'head -c 3M /dev/zero >big'; job 'transfer_output_remaps = "big = /mnt/big"'; held
- name: url-not-found
  category: transfer-plugin
  tell: "returned error: 404"
  script: web 404; job 'transfer_input_files = http://localhost:8080/data/ref.fa'; held
- name: url-upload-forbidden
  category: transfer-plugin
  tell: "returned error: 403"
  script: |
    web 403; program 'echo 1 >r.csv'; job 'output_destination = http://localhost:8080/up/'; held
- name: url-host-unknown
  category: [transfer-plugin, network]
  tell: not resolve host
  script: job 'transfer_input_files = https://data.invalid/ref.fa'; held
- name: url-file-missing
  category: transfer-plugin
  tell: (?i)non-zero exit|plugin.*(returned 1|failed|exited)
  script: job 'transfer_input_files = file:///srv/ref/hg38.fa'; held
- name: url-scheme-unsupported
  category: [transfer-plugin, match-requirements]
  tell: '\b0 +stringListIMember'
  script: job 'transfer_input_files = irods://zone/ref.fa'; unmatched
- name: own-plugin-fails
  category: transfer-plugin
  tell: tape_plugin exited
  script: |
    file tape_plugin '#!/bin/sh' 'exit 1'; chmod +x tape_plugin
    job 'transfer_plugins = tape=tape_plugin' 'transfer_input_files = tape://vol7/ref.fa'
    await 'Job was (held|evicted)'
- name: input-missing-in-xml-and-json
  category: transfer-input
  tell: reads.fq.*No such file
  config: |
    EVENT_LOG = $(LOG)/EventLog
    EVENT_LOG_FORMAT_OPTIONS = JSON
    ALL_DEBUG = D_TIMESTAMP D_SUB_SECOND D_CAT D_PID D_FDS
  script: job 'transfer_input_files = reads.fq' 'log_xml = true'; held
- name: input-link-to-folder
  category: transfer-input
  tell: (?i)symlinks? to director
  script: mira mkdir data; mira ln -s /usr/share data/ref; job 'transfer_input_files = data'; held
- name: url-needs-login
  category: [transfer-plugin, credential]
  tell: "returned error: 401"
  script: web 401; job 'transfer_input_files = http://localhost:8080/ref.fa'; held
- name: stdout-folder-missing
  category: [transfer-output, job-paths]
  tell: fit.txt.*(No such file|Not a directory|Permission)
  script: job 'output = /home/tomas/out/fit.txt'; held
