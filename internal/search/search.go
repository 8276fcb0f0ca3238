// Package search finds rules by words.
package search

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/index/scorch"
	index "github.com/blevesearch/bleve_index_api"

	"github.com/diag/diag/internal/rule"
)

// A Document is something to find. Words of its title weigh most.
type Document struct {
	Title string `json:"title"`
	Body  string `json:"body"`
	Lines string `json:"lines"` // what its logs say
}

// OfRules indexes rules.
func OfRules(rules []*rule.Rule) (*Index, error) {
	docs := make([]Document, len(rules))
	for i, r := range rules {
		docs[i] = documentOf(r)
	}
	return New(docs)
}

func documentOf(r *rule.Rule) Document {
	doc := Document{Title: r.Title.Outline() + " " + r.ID, Body: r.Cause.Outline()}
	for _, example := range r.Examples() {
		if example.Expect != rule.ExpectNothing {
			doc.Lines += example.Log + "\n"
		}
	}
	for _, pattern := range r.Main.Match {
		for _, literals := range pattern.Literals {
			doc.Body += "\n" + literals[0]
		}
	}
	return doc
}

// An Index is a bleve index in memory.
type Index struct {
	bleve      bleve.Index
	vocabulary map[string]bool
}

// New indexes documents. The library takes a tenth of a second or more, so build it only when it is needed.
func New(docs []Document) (*Index, error) {
	field := bleve.NewTextFieldMapping()
	field.Analyzer = en.AnalyzerName
	field.Store, field.IncludeInAll, field.IncludeTermVectors, field.DocValues = false, false, false, false
	mapping := bleve.NewIndexMapping()
	mapping.DefaultMapping, mapping.ScoringModel = bleve.NewDocumentStaticMapping(), index.BM25Scoring
	for _, f := range fields {
		mapping.DefaultMapping.AddFieldMappingsAt(f.name, field)
	}
	memory, err := bleve.NewUsing("", mapping, scorch.Name, scorch.Name, nil)
	if err != nil {
		return nil, fmt.Errorf("cannot build the search index: %w", err)
	}
	x := &Index{memory, map[string]bool{}}
	clean := func(text string) string {
		words := Words(text)
		for _, word := range words {
			x.vocabulary[word] = true
		}
		return strings.Join(words, " ")
	}
	batch := memory.NewBatch()
	for i, doc := range docs {
		if err := batch.Index(strconv.Itoa(i), Document{clean(doc.Title), clean(doc.Body), clean(doc.Lines)}); err != nil {
			return nil, err
		}
	}
	return x, memory.Batch(batch)
}

// Close frees the index.
func (x *Index) Close() error { return x.bleve.Close() }

var fields = []struct {
	name  string
	boost float64
}{{"title", 2}, {"body", 1}, {"lines", 0.7}}

// maxWords bounds a query, which may be a whole pasted log.
const maxWords = 80

// Find returns the indexes of the best documents, at most so many. The text is
// only words: nothing in it is syntax.
func (x *Index) Find(text string, most int) ([]int, error) {
	words := Words(text)
	either := bleve.NewDisjunctionQuery()
	for _, word := range words[max(0, len(words)-maxWords):] {
		anywhere := bleve.NewDisjunctionQuery()
		for _, field := range fields {
			q := bleve.NewMatchQuery(word + " " + x.spelt(word))
			q.SetField(field.name)
			q.SetBoost(field.boost)
			anywhere.AddQuery(q)
		}
		either.AddQuery(anywhere)
	}
	if len(words) == 0 {
		return nil, nil
	}
	request := bleve.NewSearchRequestOptions(either, most, 0, false)
	request.SortBy([]string{"-_score", "_id"})
	result, err := x.bleve.Search(request)
	if err != nil {
		return nil, err
	}
	var found []int
	for _, hit := range result.Hits {
		if i, _ := strconv.Atoi(hit.ID); hit.Score >= result.MaxScore/5 { // New made the ids
			found = append(found, i)
		}
	}
	return found, nil
}

// spelt returns the word or, if no document has it, the one that it is most likely a typo for.
func (x *Index) spelt(word string) string {
	if x.vocabulary[word] || len(word) < 5 {
		return word
	}
	var alike []string
	for known := range x.vocabulary {
		if known[0] == word[0] && len(known) >= len(word)-1 && len(known) <= len(word)+1 {
			alike = append(alike, known)
		}
	}
	slices.Sort(alike)
	return cmp.Or(rule.Nearest(word, alike), word)
}

// Words splits text into lower-case words, without the ids and long numbers of one incident.
func Words(text string) []string { return appendWords(nil, text) }

func appendWords(words []string, text string) []string {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if len(word) > 1 && (len(word) <= 5 || !strings.ContainsFunc(word, func(r rune) bool { return '0' <= r && r <= '9' })) {
			words = append(words, word)
		}
	}
	return words
}
