"""Reading what users hand us: files, arguments and documents. Bad input gets one message."""
