"""Gives seeded circuits of a utility's equipment to Loadline and to real OpenDSS.

usage: opendss_circuits.py LOADLINE_CLI [COUNT [FIRST_SEED]]

Each circuit is a short trunk with a few of: wires and cables by geometry, neutrals, reactors,
transformers of three windings, all load models, generators, PV, switched capacitors and
regulators. Names are shortened or left out at random. Loadline must give OpenDSS's voltages.
"""

import random
import sys
from typing import TypeVar

import opendssdirect as dss
from opendss_scripts import EFFORT, compare

T = TypeVar("T")
LIBRARY = [
    "new wiredata.big rac=0.19 runits=km gmrac=0.64 gmrunits=cm radius=0.85 radunits=cm",
    "new wiredata.small rdc=0.59 runits=mi diam=0.563 radunits=in normamps=340",
    "new cndata.cn runits=mi radunits=in gmrunits=ft inslayer=0.22 diains=1.06 diacable=1.29"
    " rac=0.41 gmrac=0.0171 diam=0.567 rstrand=14.87 gmrstrand=0.00208 diastrand=0.0641 k=13",
    "new tsdata.ts runits=mi radunits=in gmrunits=ft inslayer=0.22 diains=0.82 diacable=1.06"
    " rac=0.97 gmrac=0.0111 diam=0.368 diashield=0.88 tapelayer=0.005 tapelap=25",
    "new linespacing.pole nconds=4 nphases=3 x=[-4 -1 3 0] h=[28 28 28 24]",
    "new linespacing.trench nconds=4 nphases=3 x=[-0.2 0 0.2 0.4] h=[-1 -1 -1 -1] units=m",
    "new xycurve.eff npts=4 xarray=[0.1 0.2 0.4 1] yarray=[0.86 0.9 0.93 0.97]",
    "new xycurve.heat npts=3 xarray=[0 25 100] yarray=[1.2 1 0.6]",
    "new loadshape.day npts=2 interval=12 mult=[0.5 0.7]",
]


def property_names(kind: str) -> list[str]:
    dss.Text.Commands(["clear", "new circuit.c", "new line.l", "new capacitor.c"])
    dss.Text.Command("new transformer.t")
    needs = {"capcontrol": "capacitor=c element=line.l", "regcontrol": "transformer=t"}
    dss.Text.Command(f"new {kind}.x {needs.get(kind, '')}")
    return [name.lower() for name in dss.Element.AllPropertyNames()]


KINDS = (
    "line linecode linegeometry reactor transformer xfmrcode load generator pvsystem capacitor"
    " capcontrol regcontrol"
)
PROPERTIES = {kind: property_names(kind) for kind in KINDS.split()}


class Circuit:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        source = self.pick("mvasc3=200 210", "z1=[0.1 0.6] z0=[0.2 1]", "puz1=[0.1 0.4] basemva=80")
        self.lines = ["clear", "set defaultbasefrequency=" + self.pick("60", "60", "50")]
        self.lines += [f"new circuit.c bus1=a basekv=12.47 pu=1.03 {source}", EFFORT, *LIBRARY]
        self.lines.append("set earthmodel=" + self.pick("deri", "carson", "fullcarson"))
        self.lines += ["new line.ab a b length=6", "new load.b 3 b 12.47 1500 0.9"]
        parts = [self.geometry, self.spacing, self.neutral, self.reactor, self.service, self.load]
        parts += [self.three_windings, self.generator, self.pv, self.bank, self.regulator]
        for number in range(self.random.randint(1, 3)):
            self.pick(*parts, self.bank, self.load)(f"n{number}")
        self.lines += ["set voltagebases=[12.47 4.16 0.48 0.208]", "calcv"]
        later = ["solve", "batchedit load..* kw=90", "batchedit load.^B$ pf=0.7", "set loadmu=0.4"]
        later += ["set genmult=0.5", "set allocationfactors=0.7", "set controlmode=event"]
        self.lines += self.random.sample(later, self.random.randint(0, 3))

    def pick(self, *choices: T) -> T:
        return self.random.choice(choices)

    def number(self, low: float, high: float) -> str:
        return f"{self.random.uniform(low, high):.4g}"

    def new(self, element: str, needed: str, *offered: str) -> None:
        """Values must hold no spaces, so that each word is one property."""
        names = PROPERTIES[element.split(".")[0]]
        chosen = self.random.sample(offered, self.random.randint(0, min(4, len(offered))))
        words, last = [], -1
        for word in " ".join([needed, *chosen]).split():
            key, value = word.split("=")
            short = key[: self.random.randint(1, len(key))]
            meant = short if short in names else next(n for n in names if n.startswith(short))
            if names.index(key) == last + 1 and self.pick(True, False):
                words.append(value)
            else:
                words.append(f"{short if meant == key else key}={value}")
            last = names.index(key)
        self.lines.append(f"new {element} {' '.join(words)}")

    def far_load(self, bus: str, more: str = "kv=12.47") -> None:
        name = bus.split(".")[0]
        self.new(f"load.{name}", f"bus1={bus} kw={self.number(300, 900)} {more}")
        self.new(f"load.{name}a", f"bus1={name}.1 phases=1 {more} kw=200 model=2")

    def geometry(self, name: str) -> None:
        kind = self.pick("wire=big", "wire=big", "cncable=cn", "tscable=ts")
        is_cable = kind != "wire=big"
        count = self.pick(3, 4)
        words = f"nconds={count} nphases=3"
        for cond in range(1, count + 1):
            height = -1.2 if is_cable else self.number(8, 12)
            words += f" cond={cond} {'wire=small' if cond == 4 else kind} x={cond * 0.4:.1f}"
            words += f" h={height} " + ("units=m" if cond == 1 or self.pick(True, False) else "")
        self.new(f"linegeometry.{name}", words + (" reduce=yes" if count == 4 else ""))
        geometry = f"geometry={name}"
        length = self.pick("length=2 units=km", "units=kft length=5", "length=900")
        order = self.pick(f"{geometry} {length}", f"{length} {geometry}")
        self.new(f"line.{name}", f"bus1=b bus2={name} {order}", "earthmodel=carson", "phases=3")
        self.far_load(name)

    def spacing(self, name: str) -> None:
        wires = self.pick(
            "spacing=pole wires=[big,big,big,small]",
            "spacing=trench cncables=[cn,cn,cn] wires=[small]",
            "spacing=trench tscables=[ts,ts,ts] wires=[small]",
        )
        if "tscables" not in wires and self.pick(True, False):
            self.new(f"linegeometry.{name}", f"nconds=4 nphases=3 {wires} reduce=y")
            wires = f"geometry={name}"
        self.new(f"line.{name}", f"bus1=b bus2={name} {wires} length=1 units=mi")
        self.far_load(name)

    def neutral(self, name: str) -> None:
        words = "nphases=4 units=km rmatrix=[.3|.06,.3|.06,.06,.3|.06,.06,.06,.5]"
        words += " xmatrix=[.8|.5,.8|.45,.5,.8|.4,.45,.4,.9] cmatrix=[9|-2,9|-1,-2,9|-1,-1,-1,8]"
        if self.pick(True, False):
            self.new(f"linecode.{name}", words + " kron=y")
            self.new(f"line.{name}", f"bus1=b bus2={name} linecode={name} length=2 units=km")
            self.far_load(name)
            return
        self.new(f"linecode.{name}", words)
        self.new(f"line.{name}", f"bus1=b.1.2.3.0 bus2={name}.1.2.3.4 linecode={name} length=2")
        self.new(f"load.{name}", f"bus1={name}.2.4 phases=1 kv=7.2 kw=400", "rneut=9 xneut=1")
        self.new(f"reactor.{name}", f"phases=1 bus1={name}.4 r=5 x=0.1", f"bus2={name}.0")

    def reactor(self, name: str) -> None:
        if self.pick(True, False):
            self.new(f"reactor.{name}", "bus1=b kvar=400", "conn=delta", "kv=13", "r=9", "rp=900")
            return
        size = self.pick("r=0.2 x=(2,sqrt)", "z=[0.3,2]", "lmh=4", "z1=[0.2,1] z0=[1,3]")
        size = self.pick(size, size, "rmatrix=[1|0,1|0,0,1] xmatrix=[2|1,2|1,1,2]")
        self.new(f"reactor.{name}", f"bus1=b bus2={name} {size}")
        self.far_load(name)

    def service(self, name: str) -> None:
        words = "phases=1 windings=3 kvs=[7.2,0.12,0.12] kvas=[50,50,50] xhl=2 xht=2.1 xlt=1.4"
        offered = ["%imag=0.5", "%noloadloss=0.3", "%rs=[0.6,1.2,1.3]", "%loadloss=1", "tap=1.02"]
        offered += ["wdg=3 kva=25", "wdg=2 kva=30", "xscarray=[2,2.2,1.5]", "wdg=1 tap=0.98"]
        buses = f"buses=[b.2,{name}.1.0,{name}.0.2]"
        if self.pick(True, False):
            self.new(f"xfmrcode.{name}", words, *offered)
            self.new(f"transformer.{name}", f"xfmrcode={name} {buses}", "xhl=2.3")
        else:
            self.new(f"transformer.{name}", f"{words} {buses}", *offered)
        self.new(f"load.{name}", f"phases=2 bus1={name}.1.2 kv=0.208 kw=30")
        self.new(f"load.{name}a", f"phases=1 bus1={name}.1.2 kv=0.24 kw=12", "conn=delta")
        self.new(f"load.{name}b", f"phases=1 bus1={name}.2 kv=0.12 kw=9")

    def three_windings(self, name: str) -> None:
        conns = self.pick("delta,wye,wye", "wye,wye,delta", "delta,wye,delta", "wye,wye,wye")
        neutral = self.pick("", ".1.2.3.4")
        words = (
            f"windings=3 buses=[b,{name}{neutral},{name}t] conns=[{conns}] kvs=[12.47,4.16,0.48]"
        )
        words += f" kvas=[3000,3000,900] xhl=6 xht=9 xlt=4 wdg=2 rneut={self.pick(0, 0.5)} xneut=1"
        self.new(f"transformer.{name}", words, "leadlag=lead", "%imag=1", "wdg=3 tap=1.03")
        self.far_load(name, "kv=4.16")
        self.new(f"load.{name}t", f"bus1={name}t kv=0.48 kw=200 model=2")

    def load(self, name: str) -> None:
        size = self.pick("kw=900 pf=0.85", "xfkva=1500", "pf=0.95 xfkva=900 allocationfactor=0.9")
        size = self.pick(size, size, "xfkva=1200 pf=-0.9", "kwh=90000 cfactor=3", "kw=800 kvar=500")
        where = self.pick("bus1=b", "bus1=b conn=delta", "phases=2 bus1=b.1.2.3 conn=delta")
        model = self.pick(*"1234567", "8 zipv=[0.2,0.3,0.5,0.6,0.1,0.3,0.4]")
        band = self.pick("vminpu=0.8", "vminpu=1.04", "vminpu=0.7 vmaxpu=0.9")
        offered = ["cvrwatts=0.8", "cvrvars=3", "yearly=day", "class=2", "status=fixed"]
        self.new(f"load.{name}", f"{where} {size} model={model} {band}", *offered)

    def generator(self, name: str) -> None:
        size = self.pick("kw=900", "kw=700 pf=-0.9", "kw=600 kvar=300", "kvar=200 kw=500", "")
        band = self.pick("vminpu=1.05", "vmaxpu=0.95")
        offered = ["model=2", "conn=delta", "status=fixed", "kva=2000", band]
        self.new(f"generator.{name}", f"bus1=b {size}", *offered)

    def pv(self, name: str) -> None:
        offered = [f"irradiance={self.number(0.05, 1.2)}", "pf=0.9", "pf=-0.8", "kvar=400"]
        offered += ["effcurve=eff", "p-tcurve=heat temperature=50", "%pmpp=70", "%cutin=60"]
        offered += ["%cutout=60", "wattpriority=y", "pfpriority=y", "kvarmax=200", "conn=delta"]
        offered += ["vmaxpu=0.95", "varfollowinverter=y", "model=2", "daily=day", "kvarmaxabs=100"]
        self.new(f"pvsystem.{name}", "bus1=b kva=1000 pmpp=950", *offered)

    def bank(self, name: str) -> None:
        if self.random.random() < 0.2:
            self.new(f"capacitor.{name}", f"bus1=b bus2={name} " + self.pick("cuf=900", "kvar=9e4"))
            self.far_load(name)
            return
        size = self.pick("kvar=600", "cuf=9", "kvar=900 numsteps=3", "numsteps=2 kvar=[300,300]")
        states = "states=[0]" if "numsteps" not in size else "kv=12.47"
        self.new(f"capacitor.{name}", f"bus1=b {size}", states)
        kind = self.pick(
            f"type=voltage onsetting={self.number(116, 123)} offsetting=124.5",
            f"type=voltage onsetting=110 offsetting={self.number(119, 124)}",
            f"type=current onsetting={self.number(1.2, 2.5)} offsetting=1",
            f"type=kvar onsetting={self.number(400, 900)} offsetting={self.number(-500, -350)}",
            f"type=pf onsetting={self.number(0.8, 0.97)} offsetting=-0.97",
            f"type=time onsetting={self.pick(0, 6, 22)} offsetting={self.pick(5, 23)}",
        )
        offered = [
            "delay=40",
            "delayoff=5",
            "deadtime=0",
            "ptphase=2",
            "ptphase=max",
            "ctphase=avg",
        ]
        offered += [f"voltoverride=y vmin=112 vmax={self.number(122, 126)}", "pctminkvar=20"]
        self.new(f"capcontrol.{name}", f"element=line.ab capacitor={name} {kind}", *offered)

    def regulator(self, name: str) -> None:
        self.new(f"transformer.{name}", f"buses=[b,{name}r] kva=9000 xhl=0.1")
        self.lines.append(f"new line.{name} {name}r {name} length=20")
        self.far_load(name)
        offered = [f"bus={name}.2", "ptphase=max", "ptphase=min", "ptphase=3", "vlimit=124"]
        offered += ["r=3 x=5", "reversible=yes", "remoteptratio=61", "tapnum=-4", "delay=50"]
        control = f"transformer={name} winding=2 vreg={self.number(118, 123)} band=2"
        self.new(f"regcontrol.{name}", control, *offered)


def main(cli: str, count: str = "500", first_seed: str = "0") -> int:
    seeds = range(int(first_seed), int(first_seed) + int(count))
    return compare(cli, {seed: Circuit(seed).lines for seed in seeds}, least_agreed=0.9)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
