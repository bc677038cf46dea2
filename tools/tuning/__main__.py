import typer

from tools.tuning import appraisal, weights

app = typer.Typer(add_completion=False)
app.command("weights")(weights.tune)
app.command("appraisal")(appraisal.fit)

if __name__ == "__main__":
    app()
