# The error numbers that turn up in HTCondor's messages, as Linux numbers them; see errno(3).
1:
  name: EPERM
  text: The action needs a privilege, or an ownership, that the process does not have.
2: {name: ENOENT, text: 'The file, or a folder on the way to it, does not exist on that host.'}
3: {name: ESRCH, text: The process is already gone.}
4: {name: EINTR, text: A signal interrupted the call.}
5: {name: EIO, text: The disk or network file system failed to read or write.}
6: {name: ENXIO, text: The device is not there.}
7:
  name: E2BIG
  text: The arguments and environment together are too large to start a program with.
8:
  name: ENOEXEC
  text: >-
    The file is not a program for this machine: a script with no #! line, or a binary for another
    processor.
9: {name: EBADF, text: 'The file descriptor is closed, or not open for this use.'}
10: {name: ECHILD, text: There is no child process to wait for.}
11:
  name: EAGAIN
  text: >-
    Something is used up for now. When starting a process, it is the limit on processes or threads.
12: {name: ENOMEM, text: 'The host, or a limit on the process, allows no more memory.'}
13:
  name: EACCES
  text: The permissions of the file, or of a folder above it, shut this account out.
14: {name: EFAULT, text: The program passed the kernel a bad address.}
16: {name: EBUSY, text: 'The file, mount or cgroup is still in use.'}
17: {name: EEXIST, text: Something of that name is already there.}
18: {name: EXDEV, text: A file cannot be renamed or linked from one file system to another.}
19: {name: ENODEV, text: 'The device, or the type of file system, is not available.'}
20: {name: ENOTDIR, text: Part of the path is a file where a folder is needed.}
21: {name: EISDIR, text: The path is a folder where a file is needed.}
22: {name: EINVAL, text: The kernel rejected a value that it was given.}
23: {name: ENFILE, text: The whole host has reached its limit of open files.}
24: {name: EMFILE, text: The process has reached its limit of open files (ulimit -n).}
25: {name: ENOTTY, text: The call needs a terminal or another kind of device.}
26: {name: ETXTBSY, text: The program is being written and run at the same time.}
27: {name: EFBIG, text: 'The file would outgrow the file system''s limit, or ulimit -f.'}
28: {name: ENOSPC, text: The file system has run out of space or of inodes.}
29: {name: ESPIPE, text: The program tried to seek in a pipe.}
30: {name: EROFS, text: The file system is mounted read-only.}
31: {name: EMLINK, text: 'The file has too many links, or the folder too many subfolders.'}
32: {name: EPIPE, text: The other end closed the pipe or connection before this write.}
33: {name: EDOM, text: A mathematical function was given a value outside its domain.}
34: {name: ERANGE, text: A result does not fit the space for it.}
35: {name: EDEADLK, text: Taking this lock would leave two processes waiting for each other.}
36: {name: ENAMETOOLONG, text: The file name or path is too long.}
37: {name: ENOLCK, text: 'The file could not be locked, often because NFS locking is not working.'}
38: {name: ENOSYS, text: The kernel or file system does not have this call.}
39: {name: ENOTEMPTY, text: The folder still has files in it.}
40: {name: ELOOP, text: 'Symbolic links lead round in a circle, or an automount failed.'}
61: {name: ENODATA, text: The data or extended attribute is not there.}
62: {name: ETIME, text: 'The time allowed ran out. In a transfer, a plug-in was too slow.'}
70: {name: ECOMM, text: 'Sending failed, often inside a network file system.'}
71: {name: EPROTO, text: The other side broke the protocol.}
75: {name: EOVERFLOW, text: 'A value, such as a file''s size, is too large for this program.'}
84: {name: EILSEQ, text: The bytes are not valid in this character encoding.}
88: {name: ENOTSOCK, text: The file descriptor is not a socket.}
90: {name: EMSGSIZE, text: The message is too large to send in one piece.}
95: {name: EOPNOTSUPP, text: This file system or socket cannot do what was asked.}
97: {name: EAFNOSUPPORT, text: 'The host does not have this kind of address, usually IPv6.'}
98: {name: EADDRINUSE, text: Another process already listens on that port.}
99:
  name: EADDRNOTAVAIL
  text: The address is not one of this host's, or its outgoing ports are used up.
100: {name: ENETDOWN, text: The network interface is down.}
101: {name: ENETUNREACH, text: This host has no route to that network.}
103: {name: ECONNABORTED, text: This host broke the connection off.}
104: {name: ECONNRESET, text: 'The other side, or a firewall between the two, cut the connection.'}
105: {name: ENOBUFS, text: The kernel has run out of network buffers.}
107:
  name: ENOTCONN
  text: The socket is not connected. On a path such as /cvmfs, the mount's helper has died.
108:
  name: ESHUTDOWN
  text: The connection, or a network file system's client, has been shut down.
110:
  name: ETIMEDOUT
  text: No answer came. The host is down or overloaded, or a firewall drops the packets.
111:
  name: ECONNREFUSED
  text: The host answered, but nothing listens on that port, or a firewall rejects it.
112: {name: EHOSTDOWN, text: The other host is down.}
113:
  name: EHOSTUNREACH
  text: The host cannot be reached. A firewall that rejects connections often gives this.
115: {name: EINPROGRESS, text: The connection is still being made. By itself this is not a fault.}
116: {name: ESTALE, text: The NFS server no longer has a file or folder that this host had open.}
117: {name: EUCLEAN, text: The file system is damaged and needs checking.}
121: {name: EREMOTEIO, text: The file server failed to read or write.}
122: {name: EDQUOT, text: The account has reached its quota of space or of files.}
125: {name: ECANCELED, text: The operation was cancelled.}
126:
  name: ENOKEY
  text: A key that the file system needs, such as a Kerberos ticket, is missing.
127:
  name: EKEYEXPIRED
  text: A key that the file system needs, such as a Kerberos ticket, has expired.
