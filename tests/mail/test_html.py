from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mail.reading import read_file, read_post
from tests.mail.samples import LOG, texts

LINES = ["Hello,", "", *LOG.splitlines(), "    (1) Normal & well", "", "Ada"]


def outlook(lines):
    paragraphs = "\r\n".join(
        f"<p class=MsoNormal><span style='font-family:\"Courier New\"'>"
        f"{line.replace(' ', chr(10), 1)}<o:p>{'' if line else '&nbsp;'}</o:p></span></p>"
        for line in lines
    )
    return (
        '<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><title>x</title>'
        "<style><!-- p > a {color:red} --></style><!--[if gte mso 9]><xml>96</xml><![endif]-->"
        f"</head><body><div class=WordSection1><![if !supportLists]><![endif]>{paragraphs}</div>"
    )


def gmail(lines):
    rest = "".join(f"<div>{line or '<br>'}</div>" for line in lines[1:])
    return f'<div dir="ltr">{lines[0]}{rest}</div>'


def apple(lines):
    body = '<br class="">'.join(lines)
    return (
        f'<html><body style="word-wrap: break-word; line-break: after-white-space;">{body}</body>'
    )


def text_of(html):
    return "".join(texts(read_post(html, True, [])))


@pytest.mark.parametrize("program", [outlook, gmail, apple])
def test_mail_programs_give_the_lines_that_were_typed(program):
    html = program([escape(line).replace("  ", "&nbsp;&nbsp;") for line in LINES])
    assert texts(read_file(html.encode(), None).messages[0]) == ["\n".join(LINES) + "\n"]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>one\n  line</p><p>two</p>", "one line\n\ntwo\n"),
        ('<p style="margin:0">one</p><p style="margin: 0px">two</p>', "one\ntwo\n"),
        ("<style>P {margin-top:0;margin-bottom:0;}</style><p>one</p><p>two</p>", "one\ntwo\n"),
        ("see<pre>\n a\n\n\t<b>b</b>  <i>c</i>\n</pre>ok", "see\n a\n\n\tb  c\nok\n"),
        ('a<span style="white-space:pre">\t\t</span>b', "a\t\tb\n"),
        ('<div style="white-space: pre-wrap">a\n  b</div>', "a\n  b\n"),
        ("<blockquote>a<br><br><blockquote>b</blockquote></blockquote>c", "> a\n>\n> > b\nc\n"),
        ("<table><tr><td>ID</td><td>ST</td><tr><td>8.0<td>H</table>", "ID ST\n8.0 H\n"),
        ("<tr><td><p>ID</p></td><td><p>ST</p></td></tr>", "ID ST\n"),
        ("<tr><td><p>a</p><p>b</p></td></tr><tr><td>c</td></tr>", "a\nb\nc\n"),
        ("a<script/><img src=x>b<hr>c", "ab\nc\n"),
        ("<ul><li>a<li>b</ul>", "a\nb\n"),
        ("Sha<wbr>dow<a title='a>b'>Log</a>", "ShadowLog\n"),
        (
            "<10.0.0.7:9618?a=1&noUDP> <ada@example.edu>",
            "<10.0.0.7:9618?a=1&noUDP> <ada@example.edu>\n",
        ),
        ('<script>x<y</script><div style="display: none">preview</div>a', "a\n"),
        ("<div>a<br></div><div>b<br/>c</div>", "a\nb\nc\n"),
        ("a&#0;&#xD800;&#13;b", "a\ufffd\ufffd b\n"),
        ("https://example.org/log", "https://example.org/log\n"),
    ],
)
def test_markup(html, text):
    assert text_of(html) == text


def test_a_picture_inside_a_page_is_named():
    message = read_post('See <img alt="x" src="data:image/png;base64,AAAA">', True, [])
    assert message.pictures == ("picture",)
    assert "picture" in message.warnings[0]


@pytest.mark.parametrize(
    "opening", ["<div>", "<blockquote>", "<b>", "<a b='", "<![", "&#" + "9" * 9]
)
def test_deep_or_broken_markup_keeps_its_text(opening):
    text = text_of(opening * 3000 + " the end")
    assert text.endswith("the end\n")
    assert len(text) < 3000 * len(opening) + 100


def test_a_page_too_big_for_a_tree_gives_the_same_lines():
    page = f"<div>a &lt;b&gt;<br>c</div><blockquote><pre>{escape(LOG)}</pre></blockquote>"
    assert text_of("<i></i>" * 50_001 + page) == text_of(page)


@given(st.lists(st.sampled_from([*"<>/!&#;-[]?='\" \npx9", "<pre>", "</p>", "<!--", "<style>"])))
def test_text_before_any_markup_survives(pieces):
    assert text_of("Held. " + "".join(pieces)).startswith("Held.")
