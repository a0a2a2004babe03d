"""Model-written parallel texts, and a seeded generator of longer ones."""

import random

CHINESE = """\
电池维护手册
电池管理系统监测每个电芯的电压。温度过高时，系统会自动停止充电。
请每三个月检查一次冷却风扇。如果风扇损坏，请立即更换。
安全须知
不要把电池放在火源附近！儿童不得接触充电器。
电池管理系统会记录所有故障。工程师可以通过网络下载这些记录。
"""
ENGLISH = """\
Battery Maintenance Manual
The battery management system monitors the voltage of each cell. When the temperature is too high, \
the system stops charging automatically.
Inspect the cooling fan every three months, and replace the fan immediately if it is damaged.
Safety Notes
Do not put the battery near a fire! Children must not touch the charger.
The battery management system records all faults. Engineers can download these records over the network.
"""
UNRELATED = """\
My grandmother kept bees behind the orchard. Every autumn we carried jars of honey to the village market.
Nobody remembers who planted the pear trees. They still flower in April, long before the swallows return.
We sold the farm after the flood. I have not seen the valley since, though I dream about it often.
Her recipes survive in a stained notebook. Half of them begin with butter.
"""


def generate_translation(count, seed=0):
    """Return sentences in two invented languages, which share only some numbers."""
    generator, vocabulary = random.Random(seed), random.Random(0)
    words = [
        ["".join(vocabulary.choices(letters, k=vocabulary.randint(3, 8))) for _ in range(900)]
        for letters in ("bdfgaei", "lmnprou")
    ]
    sides = [], []
    for _ in range(count):
        indexes = generator.choices(
            range(900), [1 / (rank + 8) for rank in range(900)], k=generator.randint(4, 24)
        )
        number = f" {generator.randrange(5000)}" * (generator.random() < 0.4)
        for side, lexicon in zip(sides, words, strict=True):
            side.append(" ".join(lexicon[index] for index in indexes).capitalize() + number + ".")
    return sides


def write_pair(directory, source=CHINESE, target=ENGLISH, names=("zh.txt", "en.txt")):
    paths = [directory / name for name in names]
    for path, text in zip(paths, (source, target), strict=True):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text if isinstance(text, str) else "\n".join(text), encoding="utf-8")
    return paths
