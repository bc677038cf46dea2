import typer

from tools.tuning import appraisal, slopes

app = typer.Typer(add_completion=False)
app.command("slopes")(slopes.climb)
app.command("appraisal")(appraisal.fit)

if __name__ == "__main__":
    app()
