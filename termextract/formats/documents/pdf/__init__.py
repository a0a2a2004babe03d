"""The PDF reader: characters to lines, lines to blocks, blocks to paragraphs."""
