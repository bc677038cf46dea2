import typer

from tools.tuning import appraisal, slopes, weights

app = typer.Typer(add_completion=False)
app.command("weights")(weights.tune)
app.command("slopes")(slopes.climb)
app.command("appraisal")(appraisal.fit)

if __name__ == "__main__":
    app()
