# The VM universe and its hypervisor.
schema: 1
causes:
  - id: hypervisor-unusable
    category: vm
    title: The execute host cannot use its hypervisor
    confidence: high
    symptoms: [idle, held]
    when:
      - regex: 'Test of vmgahp for VM_TYPE|Failed to create libvirt connection|Cannot (?:read|write) /dev/kvm|vmgahp server cannot be found|Failed to start vm-gahp server|VMGAHP_ERR_NO_SUPPORTED_VM_TYPE|Failed to get libvirt version'
    explains: ["category:match-requirements"]
    explanation: >-
      HTCondor could not reach libvirt or KVM on that host, so it cannot run VM jobs there and stops
      offering to.
    fix:
      - {who: admin, text: "Check that HTCondor runs as root, that libvirtd is running and that /dev/kvm exists. Restart HTCondor there, then see which hosts offer VMs:", command: condor_status -vm}
    references: [src/condor_startd.V6/vmuniverse_mgr.cpp, src/condor_vm-gahp/xen_type.linux.cpp]
    examples: ["03/02/25 10:00:00 Test of vmgahp for VM_TYPE('kvm') failed. So we disabled VM Universe"]

  - id: vm-image-unusable
    category: vm
    title: The virtual machine's disk image or description cannot be used
    confidence: high
    symptoms: [held]
    when:
      - regex: 'VMGAHP_ERR_(?:BAD_IMAGE|\w+_DISK_PARAM|\w+_NOT_FOUND|\w+_VMX_\w+|XEN_INVALID_GUEST_KERNEL)|image is not in qcow2 format|xen (?:disk image|kernel|ramdisk) file.{0,200}cannot be'
        not: VMGAHP_ERR_VM_NOT_FOUND
    explanation: >-
      A file that the virtual machine needs is missing, unreadable or in another format than the
      submit file says.
    fix: [{text: "Check each vm_disk entry (file:device:permission:format), and that the image is in transfer_input_files or on a shared disk."}]
    references: [src/condor_vm-gahp/vmgahp_error_codes.h, docs/users-manual/env-of-job.rst]
    examples: ["Error from slot1@wn3.example.edu: VMGAHP_ERR_JOBCLASSAD_KVM_INVALID_DISK_PARAM"]

  - id: vm-needs-not-met
    category: vm
    title: The execute host cannot give the virtual machine the memory or network that it asks for
    confidence: high
    symptoms: [held, restarting]
    when:
      - regex: "Not enough memory for VM|VMGAHP_ERR_\\w*(?:NOT_ENOUGH_MEMORY|TOO_MUCH_MEMORY_REQUEST|MISMATCHED_NETWORKING|MISMATCHED_HARDWARE_VT)|'bridge' networking is disabled|'VM_NETWORKING' is disabled"
    explanation: >-
      The job's vm_memory and networking settings must fit what the host's VM_MEMORY and
      VM_NETWORKING settings allow.
    fix: [{text: "Compare the submit file with what the hosts offer:", command: "condor_status -vm -af:h Name VM_Memory VM_Networking_Types"}]
    references: [src/condor_vm-gahp/vmgahp_error_codes.h, src/condor_startd.V6/vmuniverse_mgr.cpp]
    examples: ["03/02/25 10:00:00 Not enough memory for VM: Requested mem=8192(MB), Freemem=2048(MB)"]

  - id: vm-failed
    category: vm
    title: The hypervisor failed to start or manage the job's virtual machine
    confidence: medium
    general: true
    symptoms: [held, restarting]
    when:
      - {fact: hold, where: {code: 1020}, confidence: high}
      - regex: 'VMGAHP_ERR_\w+|Failed to create libvirt domain|Failed to create a new VM|VMGahp internal error|Failed to launch VM universe job'
      - regex: 'prevented HTCondor from starting the VM|while managing the VM|Failed to (?:suspend|resume|stop|checkpoint) the VM|receive valid VM status failed'
      - {regex: 'Internal vmgahp server error'}
      - {said: '\bvm[ -]universe\b[^.?]{0,40}(?:fail|held|on hold|(?:not|n.t|never) (?:start|boot))', confidence: low}
    explains: [job-evicted]
    explanation: >-
      HTCondor's helper for virtual machines reported an error. The hypervisor's own message is in
      the VMGahpLog on the execute host.
    ask: [vmgahp-log, starter-log, submit-file]
    fix: [{who: admin, text: Try starting the same image with virsh on that host.}]
    references: [src/condor_starter.V6.1/vm_proc.cpp]
    examples: ["Error from slot1@wn3.example.edu: Internal error occurred while managing the VM"]
