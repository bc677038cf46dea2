from benchmarks.browsing import chromium
from tests.lab.support import batch, edited

MARKUP = "</script><img src=x>"


def test_a_report_draws_everything_from_its_one_file(tmp_path):
    variant = edited("counters.csv", "Strongpoint Budapest", MARKUP)
    summary = batch("tests.lab.bots:Blunderer", variant=variant, report="report.html").summary()
    address, fetched, errors = (tmp_path / "report.html").as_uri(), [], []

    with chromium() as browser:
        page = browser.new_page()
        page.on("request", lambda request: fetched.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.goto(address)

        assert page.inner_text(".comparison h2") == summary["comparison"]["verdict"]
        assert f"{summary['wins']['israel']} of 3" in page.inner_text(".rate[data-side=israel]")
        assert "'retreat <b>'" in page.inner_text(".failures")
        assert page.locator(".milestones tbody tr").count() == len(summary["milestones"])
        assert "SINAI" in page.text_content(".map").upper()

        fighting = page.locator(".shading").first.locator("path")
        in_all_turns = fighting.count()
        page.fill("input[type=range]", "1")
        assert fighting.count() < in_all_turns

        page.get_by_label("Variant").check()
        assert page.input_value("input[type=range]") == "1"
        assert MARKUP in page.inner_text("section:has(.objectives)")
        assert "NaN" not in page.text_content("main")

    assert (errors, [url for url in fetched if not url.startswith("data:")]) == ([], [address])
