"""What the readers of office documents and of glossaries share: OOXML text, workbooks, styles and fields."""
