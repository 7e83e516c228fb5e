"""`python -m passgo`."""

from passgo.cli.main import main

if __name__ == "__main__":
    main()
