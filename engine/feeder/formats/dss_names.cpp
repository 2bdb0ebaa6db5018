#include "engine/feeder/formats/dss_names.h"

#include "engine/core/names.h"

namespace loadline::dss {

Names::Names(const std::string& words) {
    for (const std::string& word : wordsOf(words)) {
        m_isIdle.push_back(word.starts_with('~'));
        m_names.push_back(word.substr(m_isIdle.back() ? 1 : 0));
    }
}

int Names::find(const std::string& start) const {
    auto found = std::ranges::find(m_names, start);
    if (found == m_names.end() && !start.empty()) {
        found = std::ranges::find_if(
            m_names, [&start](const std::string& name) { return name.starts_with(start); });
    }
    return found == m_names.end() ? -1 : static_cast<int>(found - m_names.begin());
}

std::string Names::whole(const std::string& start) const {
    const int position = find(start);
    return position < 0 ? start : m_names[position];
}

std::string Names::at(int position) const {
    return position >= 0 && position < countOf(m_names) ? m_names[position] : std::string();
}

const Names& commandNames() {
    static const Names names(
        "new edit more m select ~save ~show solve enable disable ~plot reset compile set ~dump "
        "open "
        "close redirect ~help quit ~? next ~panel ~sample clear ~about calcvoltagebases setkvbase "
        "~buildy ~get ~init ~export ~fileedit ~voltages ~currents ~powers ~seqvoltages "
        "~seqcurrents "
        "~seqpowers ~losses ~phaselosses ~cktlosses allocateloads ~formedit ~totals capacity "
        "~classes ~userclasses ~zsc ~zsc10 ~zscrefresh ~ysc ~puvoltages ~varvalues ~varnames "
        "buscoords ~makebuslist makeposseq reduce ~interpolate ~alignfile ~top ~rotate ~vdiff "
        "~summary distribute ~di_plot ~comparecases ~yearlycurves cd ~visualize ~closedi ~doscmd "
        "estimate reconductor ~variable ~reprocessbuses rephase setbusxy ~updatestorage obfuscate "
        "latlongcoords batchedit ~pstcalc ~uuids setloadandgenkv ~cvrtloadshapes ~nodediff "
        "~relcalc var ~nodelist ~addbusmarker ~clearbusmarkers ~calcincmatrix ~calcincmatrix_o "
        "~totalpowers ~giscoords clearall");
    return names;
}

const Names& optionNames() {
    static const Names names(
        "type element hour sec year frequency ~stepsize mode ~random ~number time class object "
        "circuit ~editor ~tolerance ~maxiterations ~h loadmodel loadmult ~normvminpu ~normvmaxpu "
        "~emergvminpu ~emergvmaxpu ~%mean ~%stddev ~ldcurve ~%growth ~genkw ~genpf ~capkvar "
        "~addtype allowduplicates ~zonelock ~ueweight ~lossweight ~ueregs ~lossregs voltagebases "
        "~algorithm ~trapezoidal ~autobuslist controlmode ~tracecontrol genmult ~defaultdaily "
        "~defaultyearly allocationfactors cktmodel ~pricesignal ~pricecurve terminal basefrequency "
        "~harmonics ~maxcontroliter ~bus datapath ~keeplist ~reduceoption ~demandinterval ~%normal "
        "~diverbose ~casename ~markercode ~nodewidth ~log ~recorder ~overloadreport "
        "~voltexceptionreport cfactors ~showexport ~numallociterations defaultbasefrequency "
        "~markswitches ~switchmarkercode ~daisysize ~marktransformers ~transmarkercode "
        "~transmarkersize ~loadshapeclass earthmodel ~querylog ~markcapacitors ~markregulators "
        "~markpvsystems ~markstorage ~capmarkercode ~regmarkercode ~pvmarkercode ~storemarkercode "
        "~capmarkersize ~regmarkersize ~pvmarkersize ~storemarkersize ~neglectloady ~markfuses "
        "~fusemarkercode ~fusemarkersize ~markreclosers ~reclosermarkercode ~reclosermarkersize "
        "~registryupdate ~markrelays ~relaymarkercode ~relaymarkersize ~processtime ~totaltime "
        "~steptime ~sampleenergymeters ~miniterations ~dssvisualizationtool ~keepload ~zmag "
        "~seasonrating ~seasonsignal ~linetypes ~eventlogdefault longlinecorrection ~showreports");
    return names;
}

const Names* propertyNames(const std::string& kind) {
    static const std::map<std::string, Names> tables = [] {
        const std::string element = " basefreq enabled like";
        const std::string branch = " normamps ~emergamps ~faultrate ~pctperm ~repair" + element;
        const std::string converter = " ~spectrum" + element;
        const std::string wire =
            " rdc rac runits gmrac gmrunits radius radunits normamps emergamps "
            "diam ~seasons ~ratings capradius like";
        const std::string cable = " epsr inslayer diains diacable" + wire;
        const std::string source =
            "bus1 basekv pu angle frequency phases mvasc3 mvasc1 x1r1 x0r0 isc3 isc1 r1 x1 r0 x0 "
            "~scantype sequence bus2 z1 z0 z2 puz1 puz0 puz2 basemva ~yearly ~daily ~duty model "
            "puzideal" +
            converter;
        const std::vector<std::pair<std::string, std::string>> lists{
            {"circuit", source},
            {"vsource", source},
            {"linecode",
             "nphases r1 x1 r0 x0 c1 c0 units rmatrix xmatrix cmatrix basefreq normamps "
             "~emergamps ~faultrate ~pctperm ~repair kron ~rg ~xg ~rho neutral b1 b0 "
             "~seasons ~ratings ~linetype like"},
            {"wiredata", wire},
            {"cndata", "k diastrand gmrstrand rstrand" + cable},
            {"tsdata", "diashield tapelayer tapelap" + cable},
            {"linespacing", "nconds nphases x h units like"},
            {"linegeometry",
             "nconds nphases cond wire x h units normamps ~emergamps reduce spacing "
             "wires cncable tscable cncables tscables ~seasons ~ratings ~linetype like"},
            {"line", "bus1 bus2 linecode length phases r1 x1 r0 x0 c1 c0 rmatrix xmatrix cmatrix "
                     "switch ~rg ~xg rho geometry units spacing wires earthmodel cncables tscables "
                     "b1 b0 ~seasons ~ratings ~linetype" +
                         branch},
            {"reactor", "bus1 bus2 phases kvar kv conn rmatrix xmatrix parallel r x rp z1 z2 z0 z "
                        "rcurve lcurve lmh" +
                            branch},
            {"xfmrcode",
             "phases windings wdg conn kv kva tap %r rneut xneut conns kvs kvas taps xhl "
             "xht xlt xscarray ~thermal ~n ~m ~flrise ~hsrise %loadloss %noloadloss "
             "normhkva ~emerghkva maxtap mintap numtaps %imag ppm_antifloat %rs x12 x13 "
             "x23 ~rdcohms ~seasons ~ratings like"},
            {"transformer",
             "phases windings wdg bus conn kv kva tap %r rneut xneut buses conns kvs kvas taps xhl "
             "xht xlt xscarray ~thermal ~n ~m ~flrise ~hsrise %loadloss %noloadloss normhkva "
             "~emerghkva ~sub maxtap mintap numtaps ~subname %imag ppm_antifloat %rs ~bank "
             "xfmrcode "
             "~xrconst x12 x13 x23 leadlag ~wdgcurrents ~core ~rdcohms ~seasons ~ratings ~normamps "
             "~emergamps ~faultrate ~pctperm ~repair" +
                 element},
            {"regcontrol",
             "transformer winding vreg band ptratio ctprim r x bus delay reversible ~revvreg "
             "~revband ~revr ~revx tapdelay ~debugtrace maxtapchange inversetime tapwinding vlimit "
             "ptphase revthreshold ~revdelay ~revneutral ~eventlog remoteptratio tapnum ~reset "
             "ldc_z "
             "~rev_z cogen" +
                 element},
            {"capacitor",
             "bus1 bus2 phases kvar kv conn cmatrix cuf r xl harm numsteps states ~normamps "
             "~emergamps ~faultrate ~pctperm ~repair" +
                 element},
            {"capcontrol",
             "element terminal capacitor type ptratio ctratio onsetting offsetting delay "
             "voltoverride vmax vmin delayoff deadtime ctphase ptphase vbus ~eventlog usermodel "
             "userdata pctminkvar reset controlsignal" +
                 element},
            {"load",
             "phases bus1 kv kw pf model ~yearly ~daily ~duty ~growth conn kvar ~rneut ~xneut "
             "status ~class vminpu vmaxpu ~vminnorm ~vminemerg xfkva allocationfactor kva "
             "~%mean ~%stddev cvrwatts cvrvars kwh kwhdays cfactor ~cvrcurve ~numcust zipv "
             "~%seriesrl ~relweight vlowpu ~puxharm ~xrharm" +
                 converter},
            {"generator", "phases bus1 kv kw pf kvar model vminpu vmaxpu ~yearly ~daily ~duty "
                          "dispmode dispvalue "
                          "conn status ~class ~vpu ~maxkvar ~minkvar ~pvfactor ~forceon ~kva ~mva "
                          "~xd ~xdp ~xdpp "
                          "~h ~d usermodel userdata ~shaftmodel ~shaftdata ~dutystart ~debugtrace "
                          "balanced ~xrdp "
                          "usefuel ~fuelkwh ~%fuel ~%reserve ~refuel ~dynamiceq ~dynout" +
                              converter},
            {"pvsystem",
             "phases bus1 kv irradiance pmpp %pmpp temperature pf conn kvar kva %cutin %cutout "
             "effcurve p-tcurve ~%r ~%x model vminpu vmaxpu balanced limitcurrent ~yearly ~daily "
             "~duty ~tyearly ~tdaily ~tduty ~class usermodel userdata ~debugtrace "
             "varfollowinverter "
             "~dutystart wattpriority pfpriority %pminnovars %pminkvarmax kvarmax kvarmaxabs ~kvdc "
             "~kp ~pitol ~safevoltage ~safemode ~dynamiceq ~dynout controlmode amplimit "
             "amplimitgain" +
                 converter},
            {"xycurve",
             "npts points yarray xarray csvfile sngfile dblfile x y xshift yshift xscale "
             "yscale like"}};
        std::map<std::string, Names> built;
        for (const auto& [name, words] : lists) {
            built.emplace(name, words);
        }
        return built;
    }();
    const auto found = tables.find(kind);
    return found == tables.end() ? nullptr : &found->second;
}

bool isIdleClass(const std::string& kind) {
    static const std::vector<std::string> kinds =
        wordsOf("energymeter monitor sensor loadshape growthshape priceshape tshape spectrum "
                "tcc_curve dynamicexp fuse recloser relay swtcontrol");
    return holds(kinds, kind);
}

} // namespace loadline::dss
