"""`python -m october73`."""

from october73.cli import app

if __name__ == "__main__":
    app(prog_name="october73")
