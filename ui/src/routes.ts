import type { Loader } from "./components/Lazy.svelte";
import Home from "./pages/home/HomePage.svelte";

const AdminFrame = () => import("./pages/admin/AdminFrame.svelte");
// It comes with the first script, and every other page when it is first opened.
const HomePage = async () => ({ default: Home });
const NotFoundPage = () => import("./pages/NotFoundPage.svelte");
export const GamePage = () => import("./pages/play/GamePage.svelte");

/** A `Frame` goes around its pages, and has a tab for each one with a `title`. */
type Route = { Page: Loader; Frame?: Loader; title?: string };

/** Every page. The first path that fits wins, and the build hands the paths to the server.
 * `:name` becomes a prop of the page, `/?` allows a final slash, and `/*` any further parts. */
const ROUTES: Record<string, Route> = {
  "/": { Page: HomePage },
  "/play/:id/?": { Page: GamePage },
  "/play/:id/replay/?": { Page: () => import("./pages/play/ReplayPage.svelte") },
  "/play/:id/review/?": { Page: () => import("./pages/play/ReviewPage.svelte") },
  "/deal/:id/?": { Page: () => import("./pages/deals/DealPage.svelte") },
  "/study/?": { Page: () => import("./pages/study/StudyPage.svelte") },
  "/study/:deck/?": { Page: () => import("./pages/study/SittingPage.svelte") },
  "/study/:deck/words": { Page: () => import("./pages/study/WordsPage.svelte") },
  "/study/:deck/wall": { Page: () => import("./pages/study/WallPage.svelte") },
  "/join": { Page: () => import("./pages/classes/JoinPage.svelte") },
  "/classes/?": { Page: () => import("./pages/classes/ClassesPage.svelte") },
  "/classes/:id/?": { Page: () => import("./pages/classes/ClassPage.svelte") },
  "/classes/:id/reports/:assignment": { Page: () => import("./pages/classes/ReportPage.svelte") },
  "/history": { Page: () => import("./pages/history/HistoryPage.svelte") },
  "/find": { Page: () => import("./pages/finder/FindPage.svelte") },
  "/word/:word": { Page: () => import("./pages/finder/WordPage.svelte") },
  "/judge": { Page: () => import("./pages/finder/JudgePage.svelte") },
  "/puzzles/?": { Page: () => import("./pages/puzzles/PuzzlePage.svelte") },
  "/puzzles/:id": { Page: () => import("./pages/puzzles/PuzzlePage.svelte") },
  "/people": { Page: () => import("./pages/people/PeoplePage.svelte") },
  "/analyse": { Page: () => import("./pages/analysis/AnalysisPage.svelte") },
  "/account": { Page: () => import("./pages/account/AccountPage.svelte") },
  "/setup": { Page: () => import("./pages/account/SetupPage.svelte") },
  "/words/?": { Page: () => import("./pages/words/VocabulariesPage.svelte") },
  "/words/import/*": { Page: () => import("./pages/words/import/ImportPage.svelte") },
  "/words/decks/:name/*": { Page: () => import("./pages/words/edit/DeckPage.svelte") },
  "/words/lists/:name/*": { Page: () => import("./pages/words/edit/ListPage.svelte") },
  "/admin/?": {
    Frame: AdminFrame,
    title: "Settings",
    Page: () => import("./pages/admin/settings/SettingsPage.svelte"),
  },
  "/admin/tiles/?": {
    Frame: AdminFrame,
    title: "Tiles",
    Page: () => import("./pages/admin/tiles/TileSetsPage.svelte"),
  },
  "/admin/words/?": {
    Frame: AdminFrame,
    title: "Words",
    Page: () => import("./pages/admin/words/SiteWordsPage.svelte"),
  },
  "/admin/games/?": {
    Frame: AdminFrame,
    title: "Games",
    Page: () => import("./pages/admin/games/GamesPage.svelte"),
  },
  "/admin/players/?": {
    Frame: AdminFrame,
    title: "Players",
    Page: () => import("./pages/admin/players/PlayersPage.svelte"),
  },
  "/admin/log/?": {
    Frame: AdminFrame,
    title: "Log",
    Page: () => import("./pages/admin/LogPage.svelte"),
  },
  "/admin/*": { Frame: AdminFrame, Page: NotFoundPage },
};

export function routeAt(address: string): Route & { params: Record<string, string> } {
  for (const [path, route] of Object.entries(ROUTES)) {
    const pattern = path.replace("/*", "(/.*)?").replace(/:(\w+)/g, "(?<$1>[^/]+)");
    const found = address.match(`^${pattern}$`);
    if (!found) continue;
    const params = Object.entries(found.groups ?? {}).map(([name, part]) => [name, decoded(part)]);
    return { ...route, params: Object.fromEntries(params) };
  }
  return { Page: NotFoundPage, params: {} };
}

export const tabsOf = (frame: Route["Frame"]) =>
  Object.entries(ROUTES).flatMap(([path, { Frame, title }]) =>
    Frame === frame && title ? { href: path.replace("/?", ""), title } : [],
  );

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    // A link cut off inside an escape names nothing, and the server says so.
    return part;
  }
}
