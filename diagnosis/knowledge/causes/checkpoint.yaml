# Writing or restoring a checkpoint fails.
schema: 1
causes:
  - id: checkpoint-upload-failed
    category: checkpoint
    title: The job's checkpoint files could not be saved
    confidence: high
    symptoms: [held]
    when:
      - regex: 'failed to upload checkpoint|uploadCheckpointFiles\(\) (?:failed|putting job on hold)|Failed to transfer checkpoint'
      - {fact: hold, where: {code: 36, subcode: '-1'}}
    explains: &effects [output-file-missing, output-transfer-failed, "category:job-failed", job-evicted]
    explanation: >-
      The job exited with its checkpoint code, but sending the checkpoint failed. Most often a name
      in transfer_checkpoint_files did not exist at that moment; the StarterLog names it. A full or
      unreachable destination does the same.
    fix:
      - text: Make sure that the job has written every file in transfer_checkpoint_files before it exits with that code, or list one folder that always exists.
    references: &manual [src/condor_starter.V6.1/jic_shadow.cpp, docs/users-manual/self-checkpointing-applications.rst]
    examples: ["Error from slot1_3@wn3.example.edu: Starter failed to upload checkpoint"]

  - id: checkpoint-wrong-exit
    category: checkpoint
    title: The job did not exit in the agreed way when it was told to checkpoint
    confidence: high
    symptoms: [held]
    when: [{regex: 'did not exit as promised|when sent its checkpoint signal'}]
    explains: *effects
    explanation: >-
      After its checkpoint signal, the job must save its state and exit with the code that it
      declared. It ended differently, which often means that a wrapper script received the signal
      instead of the program.
    fix: [{text: "Start the program with exec in the script, and make its exit code agree with checkpoint_exit_code."}]
    references: [src/condor_starter.V6.1/vanilla_proc.cpp]
    examples: ["Job did not exit as promised when sent its checkpoint signal.  Promised exit was with exit code 85, actual exit status was on signal 12."]

  - id: checkpoint-invalid
    category: checkpoint
    title: The job's saved checkpoint is damaged or incomplete
    confidence: medium
    symptoms: [restarting, failed, dag-fails]
    when:
      - regex: 'Checkpoint number \d+ was invalid|invalid checkpoint download|Invalid MANIFEST file|Found more than one MANIFEST file'
        not: manifest file line
        confidence: high
      - regex: '(?:corrupt\w*|truncated|incomplete) (?:checkpoint|resume file)|(?:checkpoint|resume) file\b.{0,80}(?:corrupt|truncated|is empty)|(?:failed|unable) to (?:load|read|restore|resume from) (?:the |a )?checkpoint'
      - {regex: 'pickle data was truncated|EOFError: Ran out of input|truncated file: eof|failed finding central directory', with: '\bresum(?:e|ing)|checkpoint|\bckpt\b|saved.state'}
    explains: [output-file-missing, output-transfer-failed, "category:job-failed", job-evicted, dag-failed]
    explanation: >-
      The job could not resume from what was saved. A job that is evicted while it overwrites its
      only checkpoint leaves such a file.
    ask: [user-log, job-stderr, submit-file]
    fix:
      - {text: "Move the damaged file away, or put an earlier copy in its place, and start the job again."}
      - {text: "Have the program write each checkpoint under a temporary name and rename it when it is complete."}
    references: [src/condor_shadow.V6.1/pseudo_ops.cpp, docs/users-manual/self-checkpointing-applications.rst]
    examples:
      - "03/02/25 10:00:00 (90.0) (4411): Checkpoint number 3 was invalid, rolling back."
      - "Resuming from state.pkl\n_pickle.UnpicklingError: pickle data was truncated"

  - id: checkpoint-destination-unknown
    category: checkpoint
    title: The pool is not set up for the job's checkpoint destination
    confidence: high
    when: [{regex: 'Failed to find checkpoint destination|Failed to parse checkpoint destination map|no clean-up plug-in registered for checkpoint destination'}]
    explanation: >-
      Each checkpoint_destination needs an entry on the submit host that says how to delete old
      checkpoints there.
    fix:
      - text: Remove checkpoint_destination to keep checkpoints on the submit host.
      - {who: admin, text: "Add the destination to the map file. To find that file:", command: condor_config_val CHECKPOINT_DESTINATION_MAPFILE}
    references: [src/condor_utils/checkpoint_cleanup_utils.cpp]
    examples: ["03/02/25 10:00:00 (pid:77) Failed to find checkpoint destination s3://store.example.org/kim in map file, aborting"]

  - id: checkpoint-server-unreachable
    category: checkpoint
    title: The checkpoint server did not store or return the job's checkpoint
    confidence: medium
    until: "9.0"
    symptoms: [restarting]
    when: [{regex: 'ckpt server .{0,60}failed|(?:contact|connect to) (?:the )?(?:ckpt|checkpoint) server.{0,40}fail|(?:unable to|can.t|cannot) (?:contact|connect to) (?:the )?(?:ckpt|checkpoint) server'}]
    explanation: >-
      Standard-universe jobs keep their checkpoints on that server. While it is down or full, they
      lose their progress or cannot resume.
    ask: [shadow-log]
    fix: [{who: admin, text: Check that the host named by CKPT_SERVER_HOST runs the checkpoint server and has free space.}]
    references: ["V7_8_8:src/condor_shadow.std/pseudo_ops.cpp"]
    examples: ["3/2 10:00:00 (90.0) (4411): ckpt server store to 192.0.2.9 failed"]

  - id: checkpoint-not-kept
    category: checkpoint
    title: The job's checkpoints are not being saved or picked up
    confidence: low
    general: true
    symptoms: [restarting, held]
    when:
      - {fact: hold, where: {code: 36}, confidence: high}
      - {regex: 'Periodic Checkpointing failed|when sending checkpoint, aborting|Checkpoint number \d+ failed', confidence: medium}
      - said: 'checkpoint\w*\b.{0,40}(?:not|n''t|never) (?:being )?(?:work|saved|written|transferred|restored|picked up|used|kept)|(?:not|n''t|fails? to|never) (?:resum|restart|continu)\w* from (?:\w+ ){0,2}checkpoint|checkpoint\w*\b.{0,80}(?:from scratch|from the beginning)|(?:from scratch|from the beginning).{0,80}checkpoint'
        confidence: medium
      - {said: 'checkpoints?(?: files?)? (?:is|are|was|were|gets?) (?:lost|deleted|overwritten|ignored)'}
      - {said: '\b(?:resume|checkpoint|restart) files?\b', also: '(?:not|n''t) (?:there|found|transferr|kept|copied)|missing|lost'}
    explanation: >-
      HTCondor saves a checkpoint when the program exits with checkpoint_exit_code, then starts it
      again. Files written without such an exit are normally lost at eviction, and the program must
      look for them when it starts.
    ask: [submit-file, user-log, starter-log]
    fix:
      - text: "Have the program exit with the code after each checkpoint, and declare both:"
        since: "9.0"
        submit: |-
          checkpoint_exit_code = 85
          transfer_checkpoint_files = CHECKPOINT_FILE
    references: *manual
    examples:
      - "After an eviction my condor job does not resume from its checkpoint."
      - "On the next machine the restart file is missing."
