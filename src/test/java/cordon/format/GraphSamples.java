package cordon.format;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One graph in each form that tools save: a square a, b, c, d with a tail from d to e. It takes two cops. */
public final class GraphSamples {
    public static final String CODE = "DlC";
    public static final String ANSWER = "2 1\n";

    public static final Map<String, String> ALL = new TreeMap<>(Map.ofEntries(
            Map.entry("graph6", CODE + "\n"),
            Map.entry("graph6 with a long count", "~??DlC\n"),
            Map.entry("graph6 with the longest count", "~~?????DlC\n"),
            Map.entry("graph6 as Python's bytes", "b'>>graph6<<DlC\\n'\n"),
            Map.entry("graph6 in a Python list", "['DlC']\n"),
            Map.entry("sparse6", ">>sparse6<<:DaWI~\n"),
            Map.entry("digraph6", "&DTPTP?\n"),
            Map.entry("matrix", "0 1 0 1 0\n1 0 1 0 0\n0 1 0 1 0\n1 0 1 0 1\n0 0 0 1 0\n"),
            Map.entry("packed matrix", "01010\n10100\n01010\n10101\n00010\n"),
            Map.entry("showg -A", "\nGraph 1, order 5.\n0 1 0 1 0\n1 0 1 0 0\n0 1 0 1 0\n1 0 1 0 1\n0 0 0 1 0\n"),
            Map.entry(
                    "numpy",
                    "array([[0., 1., 0., 1., 0.],\n [1., 0., 1., 0., 0.],\n [0., 1., 0., 1., 0.],\n [1., 0., 1., 0., 1.],\n [0., 0., 0., 1., 0.]])\n"),
            Map.entry("Sage matrix", "[0 1 0 1 0]\n[1 0 1 0 0]\n[0 1 0 1 0]\n[1 0 1 0 1]\n[0 0 0 1 0]\n"),
            Map.entry("JSON matrix", "[[0,1,0,1,0],[1,0,1,0,0],[0,1,0,1,0],[1,0,1,0,1],[0,0,0,1,0]]"),
            Map.entry(
                    "CSV with labels", ",a,b,c,d,e\na,0,1,0,1,0\nb,1,0,1,0,0\nc,0,1,0,1,0\nd,1,0,1,0,1\ne,0,0,0,1,0\n"),
            Map.entry("showg", "\nGraph 1, order 5.\n  0 : 1 3;\n  1 : 0 2;\n  2 : 1 3;\n  3 : 0 2 4;\n  4 : 3;\n"),
            Map.entry("House of Graphs", "1: 2 4\n2: 1 3\n3: 2 4\n4: 1 3 5\n5: 4\n"),
            Map.entry("networkx lists", "#\n# GMT Sat Dec 26 2026\n# \n0 1 3\n1 2\n2 3\n3 4\n4\n"),
            Map.entry(
                    "Python dict",
                    "{'a': ['b', 'd'], 'b': ['a', 'c'], 'c': ['b', 'd'], 'd': ['a', 'c', 'e'], 'e': ['d']}"),
            Map.entry("lists that end in -1", "5\n1 3 -1\n0 2 -1\n1 3 -1\n0 2 4 -1\n3 -1\n"),
            Map.entry("JSON lists", "[[1,3],[0,2],[1,3],[0,2,4],[3]]"),
            Map.entry("edges under their count of vertices", "5\n0 1\n1 2\n2 3\n3 0\n3 4\n"),
            Map.entry("edges with names", "Ash Birch\nBirch Cedar\nCedar Deal\nDeal Ash\nDeal Elm\n"),
            Map.entry("edges with capitals", "W X\nX Y\nY Z\nZ W\nZ Q\n"),
            Map.entry("edges with weights", "source,target,weight\na,b,1.5\nb,c,2\nc,d,0.5\nd,a,1\nd,e,7\n"),
            Map.entry("networkx edges", "0 1 {}\n0 3 {}\n1 2 {'weight': 2}\n2 3 {}\n3 4 {}\n"),
            Map.entry("Sage edges", "[(0, 1, None), (0, 3, None), (1, 2, None), (2, 3, None), (3, 4, None)]"),
            Map.entry("DIMACS", "c a square with a tail\np edge 5 5\ne 1 2\ne 2 3\ne 3 4\ne 4 1\ne 4 5\n"),
            Map.entry(
                    "GML",
                    "graph [\n" + each("node [ id %s ]\n", "0", "1", "2", "3", "4")
                            + edges("edge [ source %s target %s ]\n") + "]\n"),
            Map.entry(
                    "GraphML",
                    "<?xml version='1.0'?>\n<graphml>\n<graph edgedefault=\"undirected\">\n"
                            + each("<node id=\"%s\"/>\n", "0", "1", "2", "3", "4")
                            + edges("<edge source=\"%s\" target=\"%s\"/>\n") + "</graph>\n</graphml>\n")));

    private GraphSamples() {}

    private static String edges(String pattern) {
        return each(pattern, "0 1", "1 2", "2 3", "3 0", "3 4");
    }

    private static String each(String pattern, String... items) {
        return Stream.of(items)
                .map(item -> pattern.formatted((Object[]) item.split(" ", -1)))
                .collect(Collectors.joining());
    }
}
