import typer

from tools.tuning import appraisal, courses, slopes, tenure

app = typer.Typer(add_completion=False)
app.command("slopes")(slopes.climb)
app.command("record")(courses.record)
app.command("appraisal")(appraisal.fit)
app.command("tenure")(tenure.fit)

if __name__ == "__main__":
    app()
