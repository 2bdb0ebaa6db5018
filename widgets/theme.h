#pragma once

#include "engine/sheet/sheet.h"

#include <QColor>
#include <QFont>
#include <QIcon>

#include <array>

namespace loadline {

/// The unit of all spacing, in pixels.
inline constexpr int gap = 8;

/// Every colour that Loadline draws with.
struct Theme {
    bool dark = false;
    QColor panel;
    QColor page;
    QColor text;
    QColor muted;
    QColor border;
    QColor grid;
    QColor accent;
    QColor selection;
    QColor good;
    QColor warning;
    QColor bad;
    /// Any two stay apart for colour-blind readers, and neighbours also in greyscale.
    std::array<QColor, 8> series;

    QColor colourOf(Tone tone) const;
    QColor seriesColour(int index) const;
};

const Theme& lightTheme();
const Theme& darkTheme();

/// The one that the application was last given.
const Theme& currentTheme();
void applyTheme(const Theme& theme);

QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixels);

/// An icon that follows the theme. `Tone::Plain` is the muted text colour.
QIcon themedIcon(const QString& name, Tone tone = Tone::Plain);
/// A different shape for each tone, so that colour is never the only sign.
QIcon iconOf(Tone tone);
/// The same as vector shapes, in any theme.
void paintToneIcon(QPainter& painter, const QRectF& box, Tone tone, const Theme& theme);

} // namespace loadline
