"""A model-written translation with one issue of each kind."""

PAIRS = [
    ("正极材料决定电池的能量密度。", "The cathode material determines the energy density of the battery."),
    ("这种正极材料很稳定。", "This anode material is very stable."),
    ("电解液必须保持干燥。", "The electrolyte must be kept dry."),
    ("请每年更换电池。", "Please replace the accumulator every year."),
    ("隔膜位于两个电极之间。", "The separator lies between the two electrodes."),
    ("高温会损坏隔膜。", "High temperatures damage the separator."),
    ("隔膜的厚度影响电阻。", "The thickness of the separator affects the resistance."),
    ("检查隔膜的表面。", "Check the surface of the diaphragm."),
    ("请每年更换电池。", "Please replace the accumulator every year."),
]
GLOSSARY = [
    ("Chinese", "English", "Status"),
    ("正极材料", "cathode material", "preferred"),
    ("正极材料", "anode material", "forbidden"),
    ("电池", "battery", "preferred"),
    ("电解液", "electrolyte", "preferred"),
]


def write_rows(path, rows):
    path.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    return path
