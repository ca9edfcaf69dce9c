# The machine, the shell and the network.
- id: disk-full
  log: ['No space left on device', 'Disk quota exceeded']
  blameless: "yes"
  message: A disk is full. Compilers also write to the temporary folder.
  fix: Free some space (df -h . /tmp), or set TMPDIR to a folder that has some, and run it again.
  examples: ["cc1plus: fatal error: error writing to /tmp/ccA.s: No space left on device"]
  source: The C library's messages

- id: not-permitted
  log: ['(?:\./[\w.-]+|create [^\n]{1,100}?|output file \S+|dependency file \S+|execvp: \S+|make: \S+|sh: \d+: \S+) ?: Permission denied',
        '\[Errno 13\] Permission denied', 'cannot touch \S+ Permission denied', 'file INSTALL cannot (?:copy|make|set)',
        'Read-only file system', '权限不够']
  blameless: "yes"
  message: >-
    A file may not be run or written. Files from an earlier sudo make belong to root; Google Drive, zip files and Windows disks lose the
    permission to execute.
  fix: "To run it: chmod +x FILE. To write there: sudo chown -R $USER {{ (root or '.') | quoted }}, and build without sudo."
  examples: ["/bin/bash: ./darknet: Permission denied"]
  source: The C library's messages

- id: script-line-ends
  log: ['\^M: bad interpreter', '\$"\\r": command not found', '\\r"?: No such file or directory']
  blameless: "yes"
  message: A script has Windows line ends, so the shell reads a carriage return as part of each command.
  fix: sed -i 's/\r$//' SCRIPT, and clone with git config core.autocrlf false.
  examples: ["bash: ./build.sh: /bin/bash^M: bad interpreter: No such file or directory"]
  source: The messages of bash

- id: download-failed
  log: ['DOWNLOAD HASH mismatch', 'Could not resolve host', 'unable to resolve host address', 'ERROR 40[34]: (?:Not Found|Forbidden)',
        'not in gzip format', 'Failed to download (?:file|from mirror)', 'Each download failed', 'error: downloading "', 'Checksum is incorrect']
  blameless: "yes"
  message: A download failed, or brought something else than the file, such as an error page. Many old model servers are gone.
  fix: Delete what was fetched, check the network and proxy, and get the file by hand from the address in the project's current README.
  folds: [model-unreadable, caffe-file-not-found]
  examples: ["CMake Error at cmake/Utils.cmake:8 (file):\n  file DOWNLOAD HASH mismatch"]
  source: The messages of CMake, wget, curl and vcpkg
