// The pages that are only read: how to play, about, and the best times.

#include "play/pages/article_page.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "play/widgets/theme.hpp"
#include "play/words/phrases.hpp"

namespace minesweeper::play {
namespace {

Section keys_section() {
  return {{"Keys and mouse", "Teclado y ratón"},
          {"Arrows, h j k l   move                 i   hint: clues, proof, open\n"
           "                                       u   back in a proof; undo a loss\n"
           "                                       o   open the square of the hint\n"
           "Space, click      open, or chord       r   show the risks; % as figures\n"
           "f, right click    flag                 b   let the bot play from here\n"
           "H J K L, wheel    scroll               s   sound on or off\n"
           "n, the face       new game             m   menu\n"
           "q                 save and quit        ?   this page",
           "Flechas, h j k l  mover                i   pista: números, pasos, abrir\n"
           "                                       u   paso atrás; deshacer la derrota\n"
           "                                       o   abrir la casilla de la pista\n"
           "Espacio, clic     abrir, o acorde      r   ver los riesgos; % en cifras\n"
           "f, clic derecho   bandera              b   que siga el bot\n"
           "H J K L, rueda    desplazar            s   sonido sí o no\n"
           "n, la cara        nueva partida        m   menú\n"
           "q                 guardar y salir      ?   esta página"}};
}

Section best_time_section(const BestTime& best) {
  return {text_of(best.rules),
          joined({seconds_of(best.time), text_of(best.date), say::seed(std::to_string(best.seed))}, " · ")};
}

Article how_to_play_article() {
  return {
      say::how_to_play(),
      {keys_section(),
       {{"Open every square that has no mine", "Abre todas las casillas que no tienen mina"},
        {"A number counts the mines in the eight squares around it. A square with none opens its neighbours too.",
         "Un número cuenta las minas de las ocho casillas que lo rodean. Una casilla sin ninguna abre sus vecinas."},
        {"001..", "012..", "01..."}},
       {{"Flag the mines", "Marca las minas"},
        {"The 1 in the middle touches only one covered square, so that is its mine. A flag keeps it shut.",
         "El 1 del centro toca una sola casilla tapada: ahí está su mina. Una bandera impide abrirla."},
        {"00000", "00111", "001F."}},
       {{"Chord", "El acorde"},
        {"Open a number that has all its flags, like the 1 in the middle, and its other neighbours open at once.",
         "Abre un número que ya tiene sus banderas, como el 1 del centro, y se abren de golpe sus demás vecinas."},
        {"00000", "11111", ".Foo."}},
       {{"Read two numbers together", "Lee dos números a la vez"},
        {"Each 1 allows only one mine in the two squares that it shares with the 2, so the 2 needs its third.",
         "Cada 1 admite una sola mina en las dos casillas que comparte con el 2, así que el 2 necesita la tercera."},
        {"00000", "11211", "o!o!o"}},
       {{"Help", "La ayuda"},
        {"A hint first marks the numbers that matter, so that you can find the move yourself. Then it proves a square "
         "safe, step by step. A game with hints, "
         "risks or the bot earns no best time. After a loss you learn whether it was a mistake or bad luck.",
         "Una pista marca primero los números que importan, para que encuentres tú la jugada. Luego demuestra, paso a "
         "paso, que una casilla es segura. Una partida con "
         "pistas, riesgos o bot no cuenta como récord. Al perder sabrás si fue un error o mala suerte."}},
       {{"Get better", "Mejora"}, say::coach_exists()}}};
}

Article about_article() {
  return {say::about(),
          {{text_of("minesweeper " MINESWEEPER_VERSION),
            {"Minesweeper, with a bot that proves its moves. Free software under the MIT licence.",
             "El buscaminas, con un bot que demuestra sus jugadas. Software libre con licencia MIT."},
            {"01F10", "01110", "00000"}},
           {{"The engine", "El motor"},
            {"Hints, risks and verdicts come from a solver that sees only what you see. Outside the game it also "
             "analyses positions, reviews replays and makes boards: try minesweeper --help.",
             "Las pistas, los riesgos y los veredictos salen de un motor que solo ve lo que tú ves. Fuera del juego "
             "también analiza posiciones, revisa partidas y crea tableros: prueba minesweeper --help."}}}};
}

Article best_times_article(const BestTimes& times) {
  Article article{say::best_times()};
  std::ranges::transform(times, std::back_inserter(article.sections), best_time_section);
  if (times.empty()) {
    article.sections.push_back(
        {{"None yet", "Aún no hay"},
         {"Win a game without help to set one.", "Gana una partida sin ayuda para lograr uno."}});
  }
  return article;
}

constexpr int article_width = 76;
constexpr int article_top = 2;
constexpr Extent picture_tile{1, 3};

Cell pictured(char symbol, Square square) {
  const std::map<char, Cell> looks{
      {'.', theme::covered(square)}, {'F', theme::flag(square)}, {'o', theme::risk(0)}, {'!', theme::risk(1)}};
  return looks.contains(symbol) ? looks.at(symbol) : theme::number(square, symbol - '0');
}

/// Returns the cells that it takes, with a gap on its right.
Rect draw_picture(Canvas& canvas, Point corner, const std::vector<std::string>& picture) {
  if (picture.empty()) {
    return {corner, {}};
  }
  const Size size{static_cast<int>(picture.size()), static_cast<int>(picture.front().size())};
  for (const Square square : squares_of(size)) {
    const Point point{corner.row + square.row, corner.column + square.column * picture_tile.columns};
    canvas.draw_tile({point, picture_tile}, pictured(picture[square.row][square.column], square));
  }
  return {corner, {size.rows, (size.columns + 1) * picture_tile.columns}};
}

/// Returns the row after it.
int draw_section(Canvas& canvas, int row, const Section& section) {
  const int width = std::min(article_width, canvas.extent().columns);
  const Rect picture = draw_picture(canvas, {row, (canvas.extent().columns - width) / 2}, section.picture);
  const int room = width - picture.extent.columns;
  const Rect heading = canvas.write_paragraph({row, picture.right()}, room, section.heading, theme::heading);
  const Rect body = canvas.write_paragraph({heading.bottom(), picture.right()}, room, section.body, theme::plain);
  return std::max(picture.bottom(), body.bottom());
}

class ArticlePage : public Page {
 public:
  ArticlePage(const Desk& desk, Article article, const std::function<void()>& leave)
      : desk_(desk), article_(std::move(article)) {
    bind({keys::up}, [this] { scroll(-1); });
    bind({keys::down}, [this] { scroll(1); });
    bind({keys::page_up}, [this] { scroll(-desk_.window().rows / 2); });
    bind({keys::page_down, U' '}, [this] { scroll(desk_.window().rows / 2); });
    bind({keys::escape, keys::enter, U'?'}, leave);
  }

  void draw(Canvas& canvas) const override {
    draw_sections(canvas, article_top - std::min(scrolled_, overflow()));
    canvas.draw_banner(article_.title, scrolled_ < overflow() ? say::more_below() : Text{});
    canvas.draw_shortcuts({{keys::up, say::scroll_up()},
                           {keys::down, say::scroll_down()},
                           {keys::escape, article_.way_out()},
                           {U'q', say::quit()}});
  }

 private:
  /// Returns the row after the last.
  int draw_sections(Canvas& canvas, int row) const {
    for (const Section& section : article_.sections) {
      row = draw_section(canvas, row, section) + 1;
    }
    return draw_section(canvas, row, {.body = desk_.notices()});
  }

  /// The rows that do not fit in the window.
  [[nodiscard]] int overflow() const {
    Canvas trial(desk_.window(), desk_.language());
    return std::max(0, draw_sections(trial, article_top) + 1 - desk_.window().rows);
  }

  void scroll(int rows) { scrolled_ = std::clamp(scrolled_ + rows, 0, overflow()); }

  const Desk& desk_;
  Article article_;
  int scrolled_ = 0;
};

std::unique_ptr<Page> session_article(Session& session, Article article) {
  const std::function leave = [&session] { session.open_page(session.previous_page()); };
  return article_page(session, std::move(article), leave);
}

}  // namespace

std::unique_ptr<Page> article_page(const Desk& desk, Article article, const std::function<void()>& leave) {
  return std::make_unique<ArticlePage>(desk, std::move(article), leave);
}

std::unique_ptr<Page> best_times_page(Session& session) {
  return session_article(session, best_times_article(session.storage().best_times()));
}

std::unique_ptr<Page> how_to_play_page(Session& session) { return session_article(session, how_to_play_article()); }

std::unique_ptr<Page> about_page(Session& session) { return session_article(session, about_article()); }

}  // namespace minesweeper::play
