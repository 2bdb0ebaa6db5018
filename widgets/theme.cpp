#include "widgets/theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>

namespace loadline {
namespace {

constexpr const char* darkProperty = "loadlineDarkTheme";

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.page);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::ToolTipBase, theme.page);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QString sheet = QStringLiteral(R"(
        QLabel[role="muted"] { color: @muted; }
        QScrollArea[role="help"] { border: none; border-top: 1px solid @border; }
        QLabel[role="warning"] { color: @warning; }
        QLabel[role="bad"] { color: @bad; }
        QLabel[role="badge"] { border: 1px solid @border; border-radius: 10px; padding: 2px 8px; color: @muted; }
        QWidget[role="page"] { background: @page; }
        QFrame[role="card"] { background: @panel; border: 1px solid @grid; border-radius: 6px; }
        QFrame[role="focus"] { border: 1px solid @accent; border-radius: 4px; }
        QFrame[role="drop"] { border: 1px dashed @muted; border-radius: 8px; }
        QFrame[role="banner"] { background: @panel; border-bottom: 1px solid @border; }
        QLineEdit, QComboBox, QDoubleSpinBox { background: @page; border: 1px solid @border; border-radius: 4px; padding: 3px 5px; }
        QLineEdit:focus, QComboBox:focus, QDoubleSpinBox:focus, QPushButton:focus { border-color: @accent; }
        QLineEdit:disabled { background: @panel; }
        QLineEdit[role="warning"], QComboBox[role="warning"] { border: 2px dotted @warning; padding: 2px 4px; }
        QLineEdit[role="bad"], QComboBox[role="bad"] { border: 2px solid @bad; padding: 2px 4px; }
        QComboBox { combobox-popup: 0; }
        QComboBox::drop-down { border: none; width: 18px; }
        QComboBox::down-arrow { image: url(:/icons/arrow-down.svg); }
        QCheckBox::indicator, QTreeView::indicator, QListView::indicator { width: 14px; height: 14px; border: 1px solid @muted; border-radius: 3px; background: @page; }
        QCheckBox::indicator:checked, QTreeView::indicator:checked, QListView::indicator:checked { background: #1f66c9; image: url(:/icons/tick.svg); }
        QTreeView::indicator:checked:disabled { background: @border; }
        QCheckBox::indicator:focus { border-color: @text; }
        QPushButton { background: @page; border: 1px solid @border; border-radius: 4px; padding: 5px 12px; }
        QPushButton:hover { background: @selection; }
        QPushButton:default { border-color: @accent; }
        QPushButton:disabled { color: @muted; }
        QPushButton[role="cure"] { color: @accent; padding: 2px 8px; }
        QPushButton[role="link"] { border: 1px solid transparent; background: none; color: @accent; padding: 3px 0; text-align: left; }
        QPushButton[role="link"]:focus { border-color: @accent; }
        QPushButton[role="question"] { background: @panel; border-radius: 8px; padding: 0; }
        QPushButton[role="question"]:hover, QPushButton[role="question"]:checked { border-color: @accent; }
        QPushButton[role="question"]:checked { background: @selection; }
        QPushButton[role="primary"] { background: @accent; border-color: @accent; color: @page; }
        QPushButton[role="primary"]:focus, QPushButton[role="primary"]:hover { border-color: @text; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QToolButton { border: 1px solid transparent; border-radius: 4px; padding: 2px; }
        QToolButton:hover { background: @selection; }
        QToolButton:focus { border-color: @accent; }
        QTabBar::tab { color: @muted; padding: 6px 10px; border-bottom: 2px solid transparent; }
        QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
        QTabBar::tab:focus { background: @selection; }
        QTabBar::tab:hover { color: @text; }
        QTreeView[role="outline"] { background: @panel; border: none; outline: 0; padding-left: 6px; }
        QTreeView[role="outline"]::item { padding: 3px 0; }
        QTreeView[role="outline"]::item:selected { background: @selection; color: @text; }
        QTableView { border: none; outline: 0; }
        QHeaderView { background: @page; }
        QHeaderView::section { border: none; padding: 2px 5px; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 6px; }
        QScrollBar::handle:horizontal { min-height: 6px; min-width: 24px; }
        QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QMainWindow::separator { background: @border; width: 1px; height: 1px; }
        QMenuBar { background: @panel; border-bottom: 1px solid @border; padding: 3px; }
        QMenuBar::item { padding: 5px 8px; border-radius: 4px; }
        QMenuBar::item:selected { background: @selection; }
        QStatusBar { border-top: 1px solid @border; }
        QStatusBar::item { border: none; }
        QProgressBar { border: none; background: @grid; border-radius: 3px; max-height: 6px; }
        QProgressBar::chunk { background: @accent; border-radius: 3px; }
        QToolTip { background: @page; color: @text; border: 1px solid @border; padding: 4px; }
    )");
    using Token = std::pair<const char*, QColor>;
    for (const auto& [name, colour] : {Token{"@panel", theme.panel},
                                       {"@page", theme.page},
                                       {"@text", theme.text},
                                       {"@muted", theme.muted},
                                       {"@border", theme.border},
                                       {"@grid", theme.grid},
                                       {"@accent", theme.accent},
                                       {"@selection", theme.selection},
                                       {"@warning", theme.warning},
                                       {"@bad", theme.bad}}) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return sheet;
}

} // namespace

QColor Theme::colourOf(Tone tone) const {
    return std::array{text, good, warning, bad}.at(static_cast<int>(tone));
}

QColor Theme::seriesColour(int index) const {
    return index < 0 ? std::array{text, muted, good, warning, bad}.at(inkColour - index)
                     : series.at(index % series.size());
}

const Theme& lightTheme() {
    static const Theme theme{
        .dark = false,
        .panel = 0xf5f6f8,
        .page = 0xffffff,
        .text = 0x1c2128,
        .muted = 0x616b78,
        .border = 0xd3d8df,
        .grid = 0xe9ecf0,
        .accent = 0x1f66c9,
        .selection = 0xd9e7fb,
        .good = 0x1a7f4b,
        .warning = 0x9a6200,
        .bad = 0xc4302b,
        .series = {0x073f8b, 0xd57f00, 0x057a56, 0xc575af, 0x792600, 0x1a9aeb, 0x4b4154, 0x847936}};
    return theme;
}

const Theme& darkTheme() {
    static const Theme theme{
        .dark = true,
        .panel = 0x1f242b,
        .page = 0x16191e,
        .text = 0xe3e7ec,
        .muted = 0x98a2b0,
        .border = 0x3a424d,
        .grid = 0x282e36,
        .accent = 0x6aa9ff,
        .selection = 0x25405f,
        .good = 0x55c58a,
        .warning = 0xe6ac46,
        .bad = 0xff7f76,
        .series = {0x4a72da, 0xf2a81b, 0x28a96e, 0xdcadbc, 0xdb6028, 0x58d7fd, 0x77777f, 0xeff091}};
    return theme;
}

const Theme& currentTheme() {
    return qApp->property(darkProperty).toBool() ? darkTheme() : lightTheme();
}

void applyTheme(const Theme& theme) {
    if (!qApp->property(darkProperty).isValid()) {
        QApplication::setStyle(QStringLiteral("Fusion"));
        QApplication::setFont(uiFont(13));
    }
    qApp->setProperty(darkProperty, theme.dark);
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

QFont uiFont(int pixels, QFont::Weight weight) {
    // Left to itself, Qt takes Japanese forms for Chinese.
    QFont font(QStringList{"Inter", "Noto Sans CJK SC", "WenQuanYi Micro Hei"});
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Unhinted text is as wide on paper as on the screen that measured it.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping Inter is a third of a redraw, and small text hardly gains by it. It also swaps in
    // glyphs that a PDF reader cannot map back to text. Scripts that need it are still shaped.
    if (pixels < 14) {
        font.setStyleStrategy(QFont::PreferNoShaping);
    }
    return font;
}

QFont codeFont(int pixels) {
    QFont font = uiFont(pixels);
    font.setFamily(QStringLiteral("monospace"));
    font.setStyleHint(QFont::Monospace);
    return font;
}

} // namespace loadline
